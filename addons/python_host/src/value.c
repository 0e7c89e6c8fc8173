/* The base of Vector2, Color, Array and the other value types. */
#include "host.h"

/* Every Value alive, so that shutdown can hand back what Python still holds. */
static Value all_values = {.previous = &all_values, .next = &all_values};

static void unlink_value(Value *value) {
    value->previous->next = value->next;
    value->next->previous = value->previous;
    value->previous = value->next = value;
}

static void release(Value *value) {
    /* Destroying may run scripts, which must not find the half-dead variant. */
    Variant variant = value->variant;
    value->variant = (Variant){0};
    unlink_value(value);
    if (gd.variant_get_type(&variant) != TYPE(NIL)) gd.variant_destroy(&variant);
}

void values_release_all(void) {
    while (all_values.next != &all_values) release(all_values.next);
}

Value *value_allocate(PyTypeObject *class, int type) {
    Value *value = (Value *)class->tp_alloc(class, 0);
    if (!value) return NULL;
    value->type = type;
    value->previous = &all_values;
    value->next = all_values.next;
    value->previous->next = value->next->previous = value;
    return value;
}

static PyTypeObject *class_for_type(int type) {
    static PyObject *classes[TYPE_COUNT];
    if (!classes[type]) classes[type] = PyObject_CallFunction(hooks.class_for_type, "i", type);
    return (PyTypeObject *)classes[type];
}

PyObject *value_take(Variant *variant, int type, PyTypeObject *class) {
    if (!class) class = class_for_type(type);
    Value *value = class ? value_allocate(class, type) : NULL;
    if (value) value->variant = *variant;
    else gd.variant_destroy(variant);
    return (PyObject *)value;
}

static PyObject *box_as(PyObject *object, int type, PyTypeObject *class) {
    Variant variant;
    if (!require_engine()) return NULL;
    Conversion outcome = variant_from_python(object, type, &variant);
    if (outcome == WRONG_TYPE) PyErr_Format(PyExc_TypeError, "%R is not of Variant type %d", object, type);
    return outcome == CONVERTED ? value_take(&variant, type, class) : NULL;
}

Value *value_from_python(PyObject *object, int type) { return (Value *)box_as(object, type, &ValueType); }

static int value_traverse(Value *self, visitproc visit, void *arg) {
    Py_VISIT(self->source);
    Py_VISIT(self->write_back);
    return 0;
}

static int value_clear(Value *self) {
    Py_CLEAR(self->source);
    Py_CLEAR(self->write_back);
    return 0;
}

void value_dealloc(PyObject *self) {
    if (PyType_IS_GC(Py_TYPE(self))) PyObject_GC_UnTrack(self);
    release((Value *)self);
    value_clear((Value *)self);
    Py_TYPE(self)->tp_free(self);
}

static PyObject *value_new(PyTypeObject *class, PyObject *args, PyObject *keywords) {
    return PyErr_Format(PyExc_TypeError, "%s is made by its numbered constructors, such as %s.new0()", class->tp_name,
                        class->tp_name);
}

static PyObject *value_str(Value *self) { return require_engine() ? variant_text(&self->variant) : NULL; }

static PyObject *value_repr(Value *self) {
    if (host_closed) return PyUnicode_FromFormat("<%s>", Py_TYPE(self)->tp_name);
    return PyUnicode_FromFormat("<%s %S>", Py_TYPE(self)->tp_name, self);
}

PyTypeObject ValueType = {
    PyVarObject_HEAD_INIT(NULL, 0)
    .tp_name = "_godot.Value",
    .tp_basicsize = sizeof(Value),
    .tp_flags = Py_TPFLAGS_DEFAULT | Py_TPFLAGS_BASETYPE | Py_TPFLAGS_HAVE_GC,
    .tp_new = value_new,
    .tp_dealloc = value_dealloc,
    .tp_traverse = (traverseproc)value_traverse,
    .tp_clear = (inquiry)value_clear,
    .tp_hash = PyObject_HashNotImplemented,
    .tp_str = (reprfunc)value_str,
    .tp_repr = (reprfunc)value_repr,
};

static PyObject *retype(PyObject *module, PyObject *args) {
    Value *value;
    PyTypeObject *class;
    if (!PyArg_ParseTuple(args, "O!O!", &ValueType, &value, &PyType_Type, &class)) return NULL;
    if (!PyType_IsSubtype(class, Py_TYPE(value)))
        return PyErr_Format(PyExc_TypeError, "%s does not extend %s", class->tp_name, Py_TYPE(value)->tp_name);
    return box_as((PyObject *)value, value->type, class);
}

static PyObject *constant(PyObject *module, PyObject *args) {
    int type;
    PyObject *text;
    if (!PyArg_ParseTuple(args, "iU", &type, &text)) return NULL;
    Value *name = value_from_python(text, TYPE(STRING_NAME));
    if (!name) return NULL;
    Variant result;
    gd.variant_get_constant_value(type, value_contents(name), &result);
    Py_DECREF(name);
    return variant_take_python(&result);
}

PyMethodDef value_functions[] = {
    {"retype", retype, METH_VARARGS, NULL},
    {"constant", constant, METH_VARARGS, NULL},
    {0},
};
