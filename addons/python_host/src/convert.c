/* Python objects to Variants and back. */
#include "host.h"

bool string_from_python(PyObject *text, void *string) {
    Py_ssize_t length = PyUnicode_GET_LENGTH(text);
    if (PyUnicode_KIND(text) == PyUnicode_1BYTE_KIND) {
        gd.string_new_with_latin1_chars_and_len(string, PyUnicode_DATA(text), length);
        return true;
    }
    Py_UCS4 *characters = PyUnicode_AsUCS4Copy(text);
    if (!characters) return false;
    gd.string_new_with_utf32_chars_and_len(string, characters, length);
    PyMem_Free(characters);
    return true;
}

static PyObject *string_to_python(const void *string) {
    int64_t length = gd.string_to_utf32_chars(string, NULL, 0);
    if (length == 0) return PyUnicode_New(0, 0);
    return PyUnicode_FromKindAndData(PyUnicode_4BYTE_KIND, gd.string_operator_index_const(string, 0), length);
}

static PyObject *string_take_python(Native *string) {
    PyObject *text = string_to_python(string);
    gd.destroy[TYPE(STRING)](string);
    return text;
}

PyObject *variant_text(const Variant *variant) {
    Native string = {0};
    gd.variant_stringify(variant, &string);
    return string_take_python(&string);
}

PyObject *type_name(int type) {
    if (type == TYPE_ANY) return PyUnicode_FromString("a Variant type");
    if (type == TYPE(STRING)) return PyUnicode_FromString("str");
    Native string;
    gd.variant_get_type_name(type, &string);
    return string_take_python(&string);
}

static Conversion text_to_variant(PyObject *text, int type, Variant *result) {
    enum { FROM_STRING = 2 }; /* The same constructor number in StringName and NodePath. */
    Native string, name;
    if (!string_from_python(text, &string)) return RAISED;
    if (type == TYPE(STRING)) {
        variant_take(result, type, &string);
        return CONVERTED;
    }
    gd.variant_get_ptr_constructor(type, FROM_STRING)(&name, (GDExtensionConstTypePtr[]){&string});
    gd.destroy[TYPE(STRING)](&string);
    variant_take(result, type, &name);
    return CONVERTED;
}

static int natural_type(PyObject *object) {
    if (object == Py_None) return TYPE(NIL);
    if (PyBool_Check(object)) return TYPE(BOOL);
    if (PyLong_Check(object)) return TYPE(INT);
    if (PyUnicode_Check(object)) return TYPE(STRING);
    if (PyFloat_Check(object)) return TYPE(FLOAT);
    if (PyObject_TypeCheck(object, &ValueType)) return ((Value *)object)->type;
    return TYPE(OBJECT);
}

Conversion variant_from_python(PyObject *object, int type, Variant *result) {
    if (type == TYPE_ANY) type = natural_type(object);
    switch (type) {
    case TYPE(NIL):
        gd.variant_new_nil(result);
        return CONVERTED;
    case TYPE(BOOL):
        if (!PyBool_Check(object)) return WRONG_TYPE;
        gd.pack[type](result, &(GDExtensionBool){object == Py_True});
        return CONVERTED;
    case TYPE(INT): {
        if (!PyLong_Check(object)) return WRONG_TYPE;
        int64_t number = PyLong_AsLongLong(object);
        if (number == -1 && PyErr_Occurred()) return RAISED;
        gd.pack[type](result, &number);
        return CONVERTED;
    }
    case TYPE(FLOAT): {
        if (!PyFloat_Check(object) && !PyLong_Check(object)) return WRONG_TYPE;
        double number = PyFloat_AsDouble(object);
        if (number == -1.0 && PyErr_Occurred()) return RAISED;
        gd.pack[type](result, &number);
        return CONVERTED;
    }
    case TYPE(OBJECT): {
        GDExtensionObjectPtr pointer = NULL;
        if (object != Py_None) {
            if (!PyObject_TypeCheck(object, &ObjectType)) return WRONG_TYPE;
            if (!(pointer = object_pointer(object))) return RAISED;
        }
        gd.pack[type](result, &pointer);
        return CONVERTED;
    }
    case TYPE(STRING):
    case TYPE(STRING_NAME):
    case TYPE(NODE_PATH):
        if (PyUnicode_Check(object)) return text_to_variant(object, type, result);
    }
    if (!PyObject_TypeCheck(object, &ValueType) || ((Value *)object)->type != type) return WRONG_TYPE;
    gd.variant_new_copy(result, &((Value *)object)->variant);
    return CONVERTED;
}

bool variant_from_any(PyObject *object, Variant *result, const char *role) {
    Conversion outcome = variant_from_python(object, TYPE_ANY, result);
    if (outcome == WRONG_TYPE)
        PyErr_Format(PyExc_TypeError, "%s must be a Variant type, not %s", role, Py_TYPE(object)->tp_name);
    return outcome == CONVERTED;
}

PyObject *variant_take_python(Variant *variant) {
    int type = gd.variant_get_type(variant);
    switch (type) {
    case TYPE(NIL): Py_RETURN_NONE;
    case TYPE(BOOL): return PyBool_FromLong(*(GDExtensionBool *)gd.contents[type](variant));
    case TYPE(INT): return PyLong_FromLongLong(*(int64_t *)gd.contents[type](variant));
    case TYPE(FLOAT): return PyFloat_FromDouble(*(double *)gd.contents[type](variant));
    case TYPE(OBJECT): return object_take(variant);
    case TYPE(STRING): {
        PyObject *text = string_to_python(gd.contents[type](variant));
        gd.variant_destroy(variant);
        return text;
    }
    default: return value_take(variant, type, NULL);
    }
}

PyObject *variant_to_python(const Variant *variant) {
    Variant copy;
    gd.variant_new_copy(&copy, variant);
    return variant_take_python(&copy);
}

void call_python(PyObject *target, PyObject *method, const GDExtensionConstVariantPtr *arguments, int64_t count,
                 Variant *result) {
    if (count > MAX_ARGUMENTS) {
        PyErr_Format(PyExc_TypeError, "a call into Python takes at most %d arguments", MAX_ARGUMENTS);
        return;
    }
    /* The call may remove the very script or connection that owns these two. */
    Py_INCREF(target);
    Py_XINCREF(method);
    PyObject *stack[1 + MAX_ARGUMENTS], *returned = NULL;
    stack[0] = target;
    int64_t ready = 0;
    while (ready < count && (stack[1 + ready] = variant_to_python(arguments[ready]))) ready++;
    if (ready == count)
        returned = method ? PyObject_VectorcallMethod(method, stack, 1 + count, NULL)
                          : PyObject_Vectorcall(target, stack + 1, count, NULL);
    if (returned && returned != Py_None && variant_from_python(returned, TYPE_ANY, result) == WRONG_TYPE)
        PyErr_Format(PyExc_TypeError, "%R returned a %s to the engine, which takes only Variant types",
                     method ? method : target, Py_TYPE(returned)->tp_name);
    Py_XDECREF(returned);
    for (; ready > 0; ready--) Py_DECREF(stack[ready]);
    Py_XDECREF(method);
    Py_DECREF(target);
}
