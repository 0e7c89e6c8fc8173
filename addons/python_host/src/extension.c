/* Engine classes written in Python: the script language, the script resource, its loader and its saver. */
#include "host.h"

typedef struct {
    void *identity;
    PyObject *function; /* NULL: answer with the type's empty value, without taking the GIL. */
    int return_type, argument_count, argument_types[MAX_ARGUMENTS];
} Virtual;

/* Never freed: the engine may destroy an object after Python has gone. */
typedef struct Class {
    PyTypeObject *type;
    Native name, parent;
    _Atomic int living;
    struct Class *next;
    Py_ssize_t virtual_count;
    Virtual virtuals[];
} Class;

static Class *classes;
static PyObject *peers; /* object id -> the Python object that implements it */
static PyObject *kept;  /* The names and functions that the classes point to. */

static PyObject *argument_to_python(int type, const void *argument) {
    if (type == TYPE_POINTER) return PyLong_FromVoidPtr(*(void *const *)argument);
    if (type == TYPE_ANY) return variant_to_python(argument);
    Variant variant;
    if (type == TYPE(STRING_NAME)) {
        gd.pack[type](&variant, (void *)argument);
        PyObject *text = variant_text(&variant);
        gd.variant_destroy(&variant);
        return text;
    }
    gd.pack[type == TYPE_REFERENCE ? TYPE(OBJECT) : type](&variant, (void *)argument);
    return variant_take_python(&variant);
}

/* The engine constructs its own types before the call, but leaves plain ones uninitialised. */
static void clear_result(int type, void *result) {
    if (type == TYPE(BOOL)) *(GDExtensionBool *)result = false;
    else if (type == TYPE(INT)) *(int64_t *)result = 0;
    else if (type == TYPE(OBJECT) || type == TYPE_POINTER) *(void **)result = NULL;
}

static void store_result(int type, PyObject *object, void *result) {
    if (type == TYPE_VOID || object == Py_None) return;
    if (type == TYPE_POINTER) {
        *(void **)result = PyLong_AsVoidPtr(object);
    } else if (type == TYPE_REFERENCE) {
        GDExtensionObjectPtr pointer;
        if (object_converter(object, &pointer)) gd.ref_set_object(result, pointer);
    } else if (type == TYPE_ANY) {
        variant_from_any(object, result, "the result");
    } else {
        Value *value = value_from_python(object, type);
        if (!value) return;
        if (gd.destroy[type]) gd.destroy[type](result);
        gd.unpack[type](result, &value->variant);
        Py_DECREF(value);
    }
}

typedef struct {
    Class *class;
    PyObject *self, *key;
} Peer;

static void call_virtual(void *instance, GDExtensionConstStringNamePtr name, void *data,
                         const GDExtensionConstTypePtr *arguments, GDExtensionTypePtr result) {
    const Virtual *virtual = data;
    Entry entry;
    clear_result(virtual->return_type, result);
    if (!virtual->function || !enter_python(&entry)) return;
    PyObject *stack[1 + MAX_ARGUMENTS] = {((Peer *)instance)->self};
    int ready = 0;
    while (ready < virtual->argument_count &&
           (stack[1 + ready] = argument_to_python(virtual->argument_types[ready], arguments[ready])))
        ready++;
    if (stack[0] && ready == virtual->argument_count) {
        PyObject *returned = PyObject_Vectorcall(virtual->function, stack, 1 + ready, NULL);
        if (returned) store_result(virtual->return_type, returned, result);
        Py_XDECREF(returned);
    }
    for (; ready > 0; ready--) Py_DECREF(stack[ready]);
    leave_python(&entry);
}

static void *find_virtual(void *data, GDExtensionConstStringNamePtr name, uint32_t hash) {
    Class *class = data;
    for (Py_ssize_t i = 0; i < class->virtual_count; i++)
        if (class->virtuals[i].identity == name_identity(name)) return &class->virtuals[i];
    return NULL;
}

/* None of the base classes in use listens for the post-initialise notification, so it is not sent. */
static GDExtensionObjectPtr create_object(void *data, GDExtensionBool notify) {
    Class *class = data;
    Entry entry;
    Peer *peer = calloc(1, sizeof *peer);
    if (!peer || !enter_python(&entry)) {
        free(peer);
        return NULL;
    }
    GDExtensionObjectPtr object = gd.classdb_construct_object2(&class->parent);
    peer->class = class;
    class->living++;
    gd.object_set_instance(object, &class->name, peer);
    if ((peer->self = object_wrap_weakly(class->type, object)) &&
        (peer->key = PyLong_FromUnsignedLongLong(((Value *)peer->self)->object_id)) &&
        PyDict_SetItem(peers, peer->key, peer->self) == 0)
        Py_XDECREF(PyObject_CallMethod(peer->self, "__init__", NULL));
    leave_python(&entry);
    return object;
}

static void free_object(void *data, void *instance) {
    Peer *peer = instance;
    Entry entry;
    if (enter_python(&entry)) {
        if (peer->key) PyDict_DelItem(peers, peer->key);
        Py_XDECREF(peer->key);
        Py_XDECREF(peer->self);
        leave_python(&entry);
    }
    peer->class->living--;
    free(peer);
}

static bool read_virtual(PyObject *fields, Virtual *virtual) {
    PyObject *text, *function, *types;
    if (!PyArg_ParseTuple(fields, "UOO!i", &text, &function, &PyTuple_Type, &types, &virtual->return_type))
        return false;
    Value *name = value_from_python(text, TYPE(STRING_NAME));
    bool ok = name && PyList_Append(kept, (PyObject *)name) == 0 && PyList_Append(kept, function) == 0;
    if (ok) virtual->identity = name_identity(value_contents(name));
    Py_XDECREF(name);
    virtual->function = function == Py_None ? NULL : function;
    virtual->argument_count = (int)PyTuple_GET_SIZE(types);
    for (int i = 0; ok && i < virtual->argument_count; i++)
        virtual->argument_types[i] = (int)PyLong_AsLong(PyTuple_GET_ITEM(types, i));
    return ok && !PyErr_Occurred();
}

static bool read_name(PyObject *text, Native *name) {
    Value *value = value_from_python(text, TYPE(STRING_NAME));
    if (!value) return false;
    gd.unpack[TYPE(STRING_NAME)](name, &value->variant);
    Py_DECREF(value);
    return true;
}

static PyObject *register_class(PyObject *module, PyObject *args) {
    PyObject *type, *name, *parent, *virtuals;
    if (!PyArg_ParseTuple(args, "O!UUO!", &PyType_Type, &type, &name, &parent, &PyTuple_Type, &virtuals)) return NULL;
    if (!peers && !((kept = PyList_New(0)) && (peers = PyDict_New()))) return NULL;
    Py_ssize_t count = PyTuple_GET_SIZE(virtuals);
    Class *class = calloc(1, sizeof(Class) + count * sizeof(Virtual));
    if (!class) return PyErr_NoMemory();
    bool ok = true;
    for (Py_ssize_t i = 0; ok && i < count; i++) ok = read_virtual(PyTuple_GET_ITEM(virtuals, i), &class->virtuals[i]);
    if (!ok || !read_name(name, &class->name) || !read_name(parent, &class->parent)) {
        free(class);
        return NULL;
    }
    class->type = (PyTypeObject *)Py_NewRef(type);
    class->virtual_count = count;
    class->next = classes;
    classes = class;
    GDExtensionClassCreationInfo5 info = {
        /* The editor documents exposed classes on a thread, and crashes when a short import ends before it does. */
        .is_exposed = false,
        .create_instance_func = create_object,
        .free_instance_func = free_object,
        .get_virtual_call_data_func = find_virtual,
        .call_virtual_with_data_func = call_virtual,
        .class_userdata = class,
    };
    gd.classdb_register_extension_class5(gd.library, &class->name, &class->parent, &info);
    Py_RETURN_NONE;
}

void extension_classes_unregister(void) {
    for (Class *class = classes; class; class = class->next) {
        /* An object that outlives its class's registration crashes when it is finally freed. */
        if (class->living == 0) gd.classdb_unregister_extension_class(gd.library, &class->name);
        gd.destroy[TYPE(STRING_NAME)](&class->name);
        gd.destroy[TYPE(STRING_NAME)](&class->parent);
    }
}

static PyObject *instantiate(PyObject *module, PyObject *type) {
    Class *class = classes;
    while (class && (PyObject *)class->type != type) class = class->next;
    if (!class) return PyErr_Format(PyExc_TypeError, "%R is not registered", type);
    if (!require_engine()) return NULL;
    GDExtensionObjectPtr object = create_object(class, true);
    return object ? object_wrap(object) : PyErr_NoMemory();
}

static PyObject *peer_of(PyObject *module, PyObject *args) {
    Value *wrapper;
    if (!PyArg_ParseTuple(args, "O!", &ObjectType, &wrapper)) return NULL;
    PyObject *key = PyLong_FromUnsignedLongLong(wrapper->object_id);
    if (!key) return NULL;
    PyObject *peer = peers ? PyDict_GetItem(peers, key) : NULL;
    Py_DECREF(key);
    return Py_NewRef(peer ? peer : Py_None);
}

PyMethodDef extension_functions[] = {
    {"register_class", register_class, METH_VARARGS, NULL},
    {"instantiate", instantiate, METH_O, NULL},
    {"peer_of", peer_of, METH_VARARGS, NULL},
    {0},
};
