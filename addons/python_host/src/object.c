/* Wrappers of engine objects. A wrapper keeps an id and never a pointer, so it always knows of a freed object. */
#include "host.h"

GDExtensionObjectPtr object_pointer(PyObject *wrapper) {
    if (!require_engine()) return NULL;
    GDObjectInstanceID id = ((Value *)wrapper)->object_id;
    GDExtensionObjectPtr object = id ? gd.object_get_instance_from_id(id) : NULL;
    if (!object)
        PyErr_Format(FreedObjectError, id ? "this %s has been freed" : "this %s has no engine object",
                     Py_TYPE(wrapper)->tp_name);
    return object;
}

int object_converter(PyObject *wrapper, void *pointer) {
    if (!PyObject_TypeCheck(wrapper, &ObjectType)) {
        PyErr_Format(PyExc_TypeError, "expected an engine object, not %s", Py_TYPE(wrapper)->tp_name);
        return 0;
    }
    return (*(GDExtensionObjectPtr *)pointer = object_pointer(wrapper)) != NULL;
}

PyTypeObject *object_class(GDExtensionObjectPtr object) {
    static PyObject *known; /* name identity -> (class, the StringName that keeps the identity valid) */
    if (!known && !(known = PyDict_New())) return NULL;
    Native name;
    gd.object_get_class_name(object, gd.library, &name);
    PyObject *key = PyLong_FromVoidPtr(name_identity(&name));
    PyObject *entry = key ? PyDict_GetItem(known, key) : NULL;
    if (key && !entry) {
        Variant variant;
        gd.pack[TYPE(STRING_NAME)](&variant, &name);
        PyObject *kept = value_take(&variant, TYPE(STRING_NAME), &ValueType);
        PyObject *class = kept ? PyObject_CallFunction(hooks.class_for_name, "N", PyObject_Str(kept)) : NULL;
        PyObject *made = class ? PyTuple_Pack(2, class, kept) : NULL;
        if (made) entry = PyDict_SetDefault(known, key, made);
        Py_XDECREF(made);
        Py_XDECREF(class);
        Py_XDECREF(kept);
    }
    Py_XDECREF(key);
    gd.destroy[TYPE(STRING_NAME)](&name);
    return entry ? (PyTypeObject *)PyTuple_GET_ITEM(entry, 0) : NULL;
}

PyObject *object_take(Variant *variant) {
    GDObjectInstanceID id = gd.variant_get_object_instance_id(variant);
    GDExtensionObjectPtr object = id ? gd.object_get_instance_from_id(id) : NULL;
    PyTypeObject *class = object ? object_class(object) : NULL;
    if (!class) {
        gd.variant_destroy(variant);
        return object ? NULL : Py_NewRef(Py_None);
    }
    PyObject *wrapper = value_take(variant, TYPE(OBJECT), class);
    if (wrapper) ((Value *)wrapper)->object_id = id;
    return wrapper;
}

PyObject *object_wrap_weakly(PyTypeObject *class, GDExtensionObjectPtr object) {
    if (!PyType_IsSubtype(class, &ObjectType))
        return PyErr_Format(PyExc_TypeError, "%s does not extend an engine class", class->tp_name);
    Value *wrapper = value_allocate(class, TYPE(OBJECT));
    if (wrapper) wrapper->object_id = gd.object_get_instance_id(object);
    return (PyObject *)wrapper;
}

static PyObject *object_new(PyTypeObject *class, PyObject *args, PyObject *keywords) {
    return (PyObject *)value_allocate(class, TYPE(OBJECT));
}

static PyObject *object_repr(Value *self) {
    bool alive = !host_closed && self->object_id && gd.object_get_instance_from_id(self->object_id);
    return PyUnicode_FromFormat("<%s%s#%llu>", alive ? "" : "freed ", Py_TYPE(self)->tp_name,
                                (unsigned long long)self->object_id);
}

/* py4godot calls two wrappers of one object unequal. Either answer would mislead on one of the hosts. */
static PyObject *object_compare(PyObject *self, PyObject *other, int operation) {
    if ((operation == Py_EQ || operation == Py_NE) && self != other && PyObject_TypeCheck(other, &ObjectType) &&
        ((Value *)self)->object_id == ((Value *)other)->object_id)
        return PyErr_Format(PyExc_TypeError, "two wrappers of %R cannot be compared: use get_instance_id()", self);
    Py_RETURN_NOTIMPLEMENTED;
}

static Py_hash_t object_hash(PyObject *self) { return PyBaseObject_Type.tp_hash(self); }

PyTypeObject ObjectType = {
    PyVarObject_HEAD_INIT(NULL, 0)
    .tp_name = "_godot.Wrapper",
    .tp_basicsize = sizeof(Value),
    .tp_flags = Py_TPFLAGS_DEFAULT | Py_TPFLAGS_BASETYPE,
    .tp_new = object_new,
    .tp_dealloc = value_dealloc,
    .tp_repr = (reprfunc)object_repr,
    .tp_richcompare = object_compare,
    .tp_hash = object_hash,
};

PyObject *object_wrap(GDExtensionObjectPtr object) {
    Variant variant;
    gd.pack[TYPE(OBJECT)](&variant, &object);
    return object_take(&variant);
}

static PyObject *rewrap(PyObject *module, PyObject *wrapper) {
    GDExtensionObjectPtr object;
    return object_converter(wrapper, &object) ? object_wrap(object) : NULL;
}

static PyObject *wrap_weakly(PyObject *module, PyObject *args) {
    PyTypeObject *class;
    GDExtensionObjectPtr object;
    if (!PyArg_ParseTuple(args, "O!O&", &PyType_Type, &class, object_converter, &object)) return NULL;
    return object_wrap_weakly(class, object);
}

static PyObject *adopt(PyObject *module, PyObject *args) {
    Value *wrapper;
    GDExtensionObjectPtr object;
    if (!PyArg_ParseTuple(args, "O!O&", &ObjectType, &wrapper, object_converter, &object)) return NULL;
    if (wrapper->object_id) return PyErr_Format(PyExc_ValueError, "%R already has an engine object", wrapper);
    gd.pack[TYPE(OBJECT)](&wrapper->variant, &object);
    wrapper->object_id = gd.object_get_instance_id(object);
    Py_RETURN_NONE;
}

static PyObject *object_id(PyObject *module, PyObject *args) {
    Value *wrapper;
    if (!PyArg_ParseTuple(args, "O!", &ObjectType, &wrapper)) return NULL;
    return PyLong_FromLongLong((long long)wrapper->object_id);
}

static PyObject *singleton(PyObject *module, PyObject *text) {
    Value *name = value_from_python(text, TYPE(STRING_NAME));
    if (!name) return NULL;
    GDExtensionObjectPtr object = gd.global_get_singleton(value_contents(name));
    Py_DECREF(name);
    return object ? object_wrap(object) : PyErr_Format(PyExc_RuntimeError, "the singleton %S is not running", text);
}

PyMethodDef object_functions[] = {
    {"rewrap", rewrap, METH_O, NULL},
    {"wrap_weakly", wrap_weakly, METH_VARARGS, NULL},
    {"adopt", adopt, METH_VARARGS, NULL},
    {"object_id", object_id, METH_VARARGS, NULL},
    {"singleton", singleton, METH_O, NULL},
    {0},
};
