/* A Python function as an engine Callable. Two are equal when they hold the same function. */
#include "host.h"

static void call(void *function, const GDExtensionConstVariantPtr *arguments, GDExtensionInt count,
                 GDExtensionVariantPtr result, GDExtensionCallError *error) {
    Entry entry;
    error->error = GDEXTENSION_CALL_OK;
    if (!enter_python(&entry)) return;
    call_python(function, NULL, arguments, count, result);
    leave_python(&entry);
}

static void release(void *function) {
    Entry entry;
    if (!enter_python(&entry)) return;
    Py_DECREF(function);
    leave_python(&entry);
}

static void describe(void *function, GDExtensionBool *valid, GDExtensionStringPtr string) {
    Entry entry;
    *valid = false;
    if (!enter_python(&entry)) return;
    PyObject *text = PyObject_Repr(function);
    *valid = text && string_from_python(text, string);
    Py_XDECREF(text);
    leave_python(&entry);
}

static PyObject *callable_from(PyObject *module, PyObject *function) {
    if (!require_engine()) return NULL;
    GDExtensionCallableCustomInfo2 info = {
        .callable_userdata = Py_NewRef(function),
        .token = gd.library,
        .call_func = call,
        .free_func = release,
        .to_string_func = describe,
    };
    Native callable;
    Variant variant;
    gd.callable_custom_create2(&callable, &info);
    variant_take(&variant, TYPE(CALLABLE), &callable);
    return variant_take_python(&variant);
}

PyMethodDef callable_functions[] = {{"callable_from", callable_from, METH_O, NULL}, {0}};
