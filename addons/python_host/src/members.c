#include "members.h"

const Member *member_find(const MemberTable *table, GDExtensionConstStringNamePtr name) {
    if (host_closed) return NULL;
    void *identity = name_identity(name);
    for (uint32_t i = 0; i < table->member_count; i++)
        if (table->members[i].identity == identity) return &table->members[i];
    return NULL;
}

static void *keep_text(MemberTable *table, PyObject *text, int type) {
    Value *value = value_from_python(text, type);
    bool ok = value && PyList_Append(table->kept, (PyObject *)value) == 0;
    Py_XDECREF(value);
    return ok ? value_contents(value) : NULL;
}

static bool read_info(MemberTable *table, PyObject *fields, GDExtensionPropertyInfo *info) {
    PyObject *name, *class_name, *hint_string;
    return PyArg_ParseTuple(fields, "UiUIUI", &name, &info->type, &class_name, &info->hint, &hint_string,
                            &info->usage) &&
           (info->name = keep_text(table, name, TYPE(STRING_NAME))) &&
           (info->class_name = keep_text(table, class_name, TYPE(STRING_NAME))) &&
           (info->hint_string = keep_text(table, hint_string, TYPE(STRING)));
}

static void *add_member(MemberTable *table, PyObject *name, MemberKind kind, int type) {
    void *engine_name = keep_text(table, name, TYPE(STRING_NAME));
    if (!engine_name || PyList_Append(table->kept, name) < 0) return NULL;
    table->members[table->member_count++] = (Member){name_identity(engine_name), name, kind, type};
    return engine_name;
}

static bool add_property(MemberTable *table, PyObject *fields) {
    GDExtensionPropertyInfo *info = &table->properties[table->property_count++];
    return read_info(table, fields, info) && add_member(table, PyTuple_GET_ITEM(fields, 0), PROPERTY, info->type);
}

static bool add_method(MemberTable *table, PyObject *fields) {
    PyObject *name, *arguments, *returned;
    int is_listed;
    if (!PyArg_ParseTuple(fields, "UO!Op", &name, &PyTuple_Type, &arguments, &returned, &is_listed)) return false;
    void *engine_name = add_member(table, name, METHOD, 0);
    if (!engine_name || !is_listed) return engine_name != NULL;

    GDExtensionMethodInfo *info = &table->methods[table->method_count++];
    info->name = engine_name;
    info->flags = GDEXTENSION_METHOD_FLAGS_DEFAULT;
    info->argument_count = (uint32_t)PyTuple_GET_SIZE(arguments);
    if (!(info->arguments = PyMem_Calloc(info->argument_count, sizeof *info->arguments))) return PyErr_NoMemory();
    for (uint32_t i = 0; i < info->argument_count; i++)
        if (!read_info(table, PyTuple_GET_ITEM(arguments, i), &info->arguments[i])) return false;
    return read_info(table, returned, &info->return_value);
}

static PyObject *table_new(PyTypeObject *class, PyObject *args, PyObject *keywords) {
    PyObject *methods, *properties, *signals;
    if (!PyArg_ParseTuple(args, "O!O!O!", &PyTuple_Type, &methods, &PyTuple_Type, &properties, &PyTuple_Type, &signals))
        return NULL;
    Py_ssize_t method_count = PyTuple_GET_SIZE(methods), property_count = PyTuple_GET_SIZE(properties),
               signal_count = PyTuple_GET_SIZE(signals);
    MemberTable *table = (MemberTable *)class->tp_alloc(class, 0);
    if (!table) return NULL;
    table->kept = PyList_New(0);
    table->members = PyMem_Calloc(method_count + property_count + signal_count, sizeof *table->members);
    table->properties = PyMem_Calloc(property_count, sizeof *table->properties);
    table->methods = PyMem_Calloc(method_count, sizeof *table->methods);
    bool ok = (table->kept && table->members && table->properties && table->methods) || PyErr_NoMemory();
    for (Py_ssize_t i = 0; ok && i < method_count; i++) ok = add_method(table, PyTuple_GET_ITEM(methods, i));
    for (Py_ssize_t i = 0; ok && i < property_count; i++) ok = add_property(table, PyTuple_GET_ITEM(properties, i));
    for (Py_ssize_t i = 0; ok && i < signal_count; i++) ok = add_member(table, PyTuple_GET_ITEM(signals, i), SIGNAL, 0);
    if (!ok) Py_CLEAR(table);
    return (PyObject *)table;
}

static void table_dealloc(MemberTable *self) {
    for (uint32_t i = 0; i < self->method_count; i++) PyMem_Free(self->methods[i].arguments);
    PyMem_Free(self->methods);
    PyMem_Free(self->properties);
    PyMem_Free(self->members);
    Py_XDECREF(self->kept);
    Py_TYPE(self)->tp_free(self);
}

PyTypeObject MemberTableType = {
    PyVarObject_HEAD_INIT(NULL, 0)
    .tp_name = "_godot.MemberTable",
    .tp_basicsize = sizeof(MemberTable),
    .tp_flags = Py_TPFLAGS_DEFAULT,
    .tp_new = table_new,
    .tp_dealloc = (destructor)table_dealloc,
};
