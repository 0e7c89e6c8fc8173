/* The script instance: what the engine calls on an object that has a Python script. */
#include "members.h"

typedef struct {
    PyObject *self, *script;
    MemberTable *table;
    GDExtensionObjectPtr owner, script_object, language;
} Instance;

/* The callbacks under way on this thread, innermost first. */
typedef struct Running {
    PyObject *self;
    struct Running *outer;
} Running;
static _Thread_local Running *running;

static void instance_call(void *data, GDExtensionConstStringNamePtr name, const GDExtensionConstVariantPtr *arguments,
                          GDExtensionInt count, GDExtensionVariantPtr result, GDExtensionCallError *error) {
    Instance *instance = data;
    const Member *member = member_find(instance->table, name);
    Entry entry;
    if (!member || member->kind != METHOD || !enter_python(&entry)) {
        error->error = GDEXTENSION_CALL_ERROR_INVALID_METHOD;
        return;
    }
    error->error = GDEXTENSION_CALL_OK;
    Running frame = {Py_NewRef(instance->self), running};
    running = &frame;
    call_python(frame.self, member->name, arguments, count, result);
    running = frame.outer;
    Py_DECREF(frame.self);
    leave_python(&entry);
}

/* Converts as a typed GDScript variable would: a scene may well store 2 for a float. */
static bool coerce(const Variant *value, int type, Variant *result) {
    int given = gd.variant_get_type(value);
    if (given == type || (given == TYPE(NIL) && type == TYPE(OBJECT))) {
        gd.variant_new_copy(result, value);
        return true;
    }
    if (!gd.variant_can_convert_strict(given, type)) return false;
    GDExtensionCallError error = {0};
    gd.variant_construct(type, result, (GDExtensionConstVariantPtr[]){value}, 1, &error);
    return error.error == GDEXTENSION_CALL_OK;
}

static GDExtensionBool instance_set(void *data, GDExtensionConstStringNamePtr name, GDExtensionConstVariantPtr value) {
    Instance *instance = data;
    const Member *member = member_find(instance->table, name);
    Entry entry;
    if (!member || member->kind != PROPERTY || !enter_python(&entry)) return false;
    Variant coerced;
    PyObject *object = NULL;
    if (coerce(value, member->type, &coerced)) {
        object = variant_take_python(&coerced);
    } else {
        PyObject *expected = type_name(member->type), *given = type_name(gd.variant_get_type(value));
        if (expected && given)
            PyErr_Format(PyExc_TypeError, "%s.%U must be %U, not %U", Py_TYPE(instance->self)->tp_name, member->name,
                         expected, given);
        Py_XDECREF(expected);
        Py_XDECREF(given);
    }
    bool ok = object && PyObject_SetAttr(instance->self, member->name, object) == 0;
    Py_XDECREF(object);
    leave_python(&entry);
    return ok;
}

/* GDScript reads `node.method` and `node.signal` as properties. */
static bool refer_to_member(Instance *instance, GDExtensionConstStringNamePtr name, int type, Variant *result) {
    enum { FROM_OBJECT_AND_NAME = 2 }; /* The same constructor number in Callable and Signal. */
    GDExtensionConstTypePtr arguments[] = {&instance->owner, name};
    Native reference;
    gd.variant_get_ptr_constructor(type, FROM_OBJECT_AND_NAME)(&reference, arguments);
    variant_take(result, type, &reference);
    return true;
}

static bool is_freed(PyObject *object) {
    return PyObject_TypeCheck(object, &ObjectType) && !gd.object_get_instance_from_id(((Value *)object)->object_id);
}

static GDExtensionBool instance_get(void *data, GDExtensionConstStringNamePtr name, GDExtensionVariantPtr result) {
    Instance *instance = data;
    const Member *member = member_find(instance->table, name);
    if (!member) return false;
    gd.variant_destroy(result);
    gd.variant_new_nil(result);
    if (member->kind != PROPERTY)
        return refer_to_member(instance, name, member->kind == METHOD ? TYPE(CALLABLE) : TYPE(SIGNAL), result);
    Entry entry;
    if (!enter_python(&entry)) return false;
    PyObject *object = PyObject_GetAttr(instance->self, member->name);
    bool ok = object && (is_freed(object) || variant_from_any(object, result, PyUnicode_AsUTF8(member->name)));
    Py_XDECREF(object);
    leave_python(&entry);
    return ok;
}

static const GDExtensionPropertyInfo *list_properties(void *data, uint32_t *count) {
    *count = host_closed ? 0 : ((Instance *)data)->table->property_count;
    return *count ? ((Instance *)data)->table->properties : NULL;
}

static const GDExtensionMethodInfo *list_methods(void *data, uint32_t *count) {
    *count = host_closed ? 0 : ((Instance *)data)->table->method_count;
    return *count ? ((Instance *)data)->table->methods : NULL;
}

static GDExtensionVariantType property_type(void *data, GDExtensionConstStringNamePtr name, GDExtensionBool *valid) {
    const Member *member = member_find(((Instance *)data)->table, name);
    *valid = member && member->kind == PROPERTY;
    return *valid ? member->type : TYPE(NIL);
}

static GDExtensionBool has_method(void *data, GDExtensionConstStringNamePtr name) {
    const Member *member = member_find(((Instance *)data)->table, name);
    return member && member->kind == METHOD;
}

static GDExtensionObjectPtr get_owner(void *data) { return ((Instance *)data)->owner; }
static GDExtensionObjectPtr get_script(void *data) { return host_closed ? NULL : ((Instance *)data)->script_object; }
static void *get_language(void *data) { return host_closed ? NULL : ((Instance *)data)->language; }
static GDExtensionBool may_die(void *data) { return true; }

static void instance_free(void *data) {
    Instance *instance = data;
    Entry entry;
    if (enter_python(&entry)) {
        Py_CLEAR(instance->self);
        Py_DECREF(instance->script);
        Py_DECREF(instance->table);
        leave_python(&entry);
    }
    free(instance);
}

static const GDExtensionScriptInstanceInfo3 callbacks = {
    .set_func = instance_set,
    .get_func = instance_get,
    .get_property_list_func = list_properties,
    .get_property_type_func = property_type,
    .get_method_list_func = list_methods,
    .has_method_func = has_method,
    .call_func = instance_call,
    .get_owner_func = get_owner,
    .get_script_func = get_script,
    .get_language_func = get_language,
    .refcount_decremented_func = may_die,
    .free_func = instance_free,
};

static PyObject *create_instance(PyObject *module, PyObject *args) {
    Instance fields;
    if (!PyArg_ParseTuple(args, "OO!OO&", &fields.self, &MemberTableType, &fields.table, &fields.script,
                          object_converter, &fields.language) ||
        !object_converter(fields.self, &fields.owner) || !object_converter(fields.script, &fields.script_object))
        return NULL;
    Instance *instance = malloc(sizeof *instance);
    if (!instance) return PyErr_NoMemory();
    *instance = fields;
    Py_INCREF(fields.self);
    Py_INCREF(fields.script);
    Py_INCREF(fields.table);
    return PyLong_FromVoidPtr(gd.script_instance_create3(&callbacks, instance));
}

static PyObject *script_instance_of(PyObject *module, PyObject *args) {
    GDExtensionObjectPtr object, language;
    if (!PyArg_ParseTuple(args, "O&O&", object_converter, &object, object_converter, &language)) return NULL;
    Instance *instance = gd.object_get_script_instance(object, language);
    return Py_NewRef(instance && instance->self ? instance->self : Py_None);
}

static PyObject *running_instances(PyObject *module, PyObject *unused) {
    PyObject *list = PyList_New(0);
    for (Running *frame = running; list && frame; frame = frame->outer)
        if (!is_freed(frame->self) && PyList_Append(list, frame->self) < 0) Py_CLEAR(list);
    return list;
}

static PyObject *create_placeholder(PyObject *module, PyObject *args) {
    GDExtensionObjectPtr language, script, owner;
    if (!PyArg_ParseTuple(args, "O&O&O&", object_converter, &language, object_converter, &script, object_converter,
                          &owner))
        return NULL;
    return PyLong_FromVoidPtr(gd.placeholder_script_instance_create(language, script, owner));
}

static PyObject *update_placeholder(PyObject *module, PyObject *args) {
    unsigned long long address;
    Value *properties, *defaults;
    if (!require_engine() || !PyArg_ParseTuple(args, "KO!O!", &address, &ValueType, &properties, &ValueType, &defaults))
        return NULL;
    gd.placeholder_script_instance_update((void *)(uintptr_t)address, value_contents(properties),
                                          value_contents(defaults));
    Py_RETURN_NONE;
}

PyMethodDef instance_functions[] = {
    {"create_instance", create_instance, METH_VARARGS, NULL},
    {"script_instance_of", script_instance_of, METH_VARARGS, NULL},
    {"running_instances", running_instances, METH_NOARGS, NULL},
    {"create_placeholder", create_placeholder, METH_VARARGS, NULL},
    {"update_placeholder", update_placeholder, METH_VARARGS, NULL},
    {0},
};
