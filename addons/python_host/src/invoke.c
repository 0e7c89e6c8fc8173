/* Making a checked call in the engine, one function for each kind of Method. */
#include "method.h"

static PyObject *finish_call(Method *method, Variant *result, const GDExtensionCallError *error) {
    bool ok = error->error == GDEXTENSION_CALL_OK;
    if (ok && method->return_type != TYPE(STRING_NAME)) return variant_take_python(result);
    PyObject *name = ok ? variant_text(result) : NULL; /* py4godot gives a declared StringName as a str. */
    gd.variant_destroy(result);
    if (ok) return name;
    /* Our own checks have passed, so this is about the target of a call() or the like. */
    switch (error->error) {
    case GDEXTENSION_CALL_ERROR_INVALID_METHOD:
        return PyErr_Format(PyExc_AttributeError, "%U(): the target has no such method", method->label);
    case GDEXTENSION_CALL_ERROR_INSTANCE_IS_NULL:
        return PyErr_Format(FreedObjectError, "%U(): the target is null or has been freed", method->label);
    case GDEXTENSION_CALL_ERROR_TOO_MANY_ARGUMENTS:
    case GDEXTENSION_CALL_ERROR_TOO_FEW_ARGUMENTS:
        return PyErr_Format(PyExc_TypeError, "%U(): the target takes %d arguments", method->label, error->expected);
    case GDEXTENSION_CALL_ERROR_INVALID_ARGUMENT:
        return PyErr_Format(PyExc_TypeError, "%U(): the target refuses the type of its argument %d", method->label,
                            error->argument + 1);
    default: return PyErr_Format(PyExc_TypeError, "%U(): the target is read-only", method->label);
    }
}

static PyObject *call_object(Method *method, Value *self, Arguments *arguments) {
    GDExtensionObjectPtr object = NULL;
    if (self && !(object = object_pointer((PyObject *)self))) return NULL;
    Variant result;
    GDExtensionCallError error = {0};
    /* Other calls keep the GIL: taking it back from a busy thread would cost each a whole switch interval. */
    PyThreadState *thread = method->is_blocking ? PyEval_SaveThread() : NULL;
    gd.object_method_bind_call(method->target, object, arguments->pointers, arguments->count, &result, &error);
    if (thread) PyEval_RestoreThread(thread);
    return finish_call(method, &result, &error);
}

static PyObject *call_value(Method *method, Value *self, Arguments *arguments) {
    Variant result;
    GDExtensionCallError error = {0};
    void *name = value_contents(method->engine_name);
    if (self) gd.variant_call(&self->variant, name, arguments->pointers, arguments->count, &result, &error);
    else gd.variant_call_static(method->value_type, name, arguments->pointers, arguments->count, &result, &error);
    return finish_call(method, &result, &error);
}

/* Constructors and utilities take and give bare values rather than Variants. */
static PyObject *call_native(Method *method, Arguments *arguments) {
    for (int i = 0; i < arguments->count && i < method->parameter_count; i++) {
        int type = method->parameters[i].type;
        if (type != TYPE_ANY) arguments->pointers[i] = gd.contents[type](&arguments->values[i]);
    }
    union { Native native; Variant variant; } returned = {0};
    if (method->kind == CONSTRUCTOR) ((GDExtensionPtrConstructor)method->target)(&returned, arguments->pointers);
    else ((GDExtensionPtrUtilityFunction)method->target)(&returned, arguments->pointers, arguments->count);
    if (method->return_type == TYPE_VOID) Py_RETURN_NONE;
    if (method->return_type == TYPE_ANY) return variant_take_python(&returned.variant);
    Variant result;
    variant_take(&result, method->return_type, &returned);
    return variant_take_python(&result);
}

static PyObject *evaluate(Method *method, Value *self, Arguments *arguments) {
    static const Variant nothing;
    int operation = (int)method->selector;
    const Variant *other = arguments->count ? &arguments->values[0] : &nothing;
    int other_type = gd.variant_get_type(other);
    bool is_equality = operation == GDEXTENSION_VARIANT_OP_EQUAL || operation == GDEXTENSION_VARIANT_OP_NOT_EQUAL;
    if (is_equality && other_type == TYPE(STRING))
        return PyErr_Format(PyExc_TypeError, "a %s never equals a str: convert it with str()", Py_TYPE(self)->tp_name);

    Variant result;
    GDExtensionBool valid;
    gd.variant_evaluate(operation, &self->variant, other, &result, &valid);
    if (valid) return variant_take_python(&result);
    /* The engine leaves a message only when the operands' types were right. */
    bool has_message = gd.variant_get_type(&result) == TYPE(STRING);
    gd.variant_destroy(&result);
    if (has_message) return PyErr_Format(PyExc_ZeroDivisionError, "%U(): division by zero", method->label);
    Py_RETURN_NOTIMPLEMENTED;
}

static PyObject *get_member(Method *method, Value *self) {
    Variant result;
    GDExtensionBool valid;
    gd.variant_get_named(&self->variant, value_contents(method->engine_name), &result, &valid);
    return valid ? variant_take_python(&result) : PyErr_Format(PyExc_AttributeError, "cannot read %U", method->label);
}

static PyObject *set_member(Method *method, Value *self, Arguments *arguments) {
    GDExtensionBool valid;
    gd.variant_set_named(&self->variant, value_contents(method->engine_name), &arguments->values[0], &valid);
    if (!valid) return PyErr_Format(PyExc_AttributeError, "cannot set %U", method->label);
    if (self->write_back) return PyObject_CallFunctionObjArgs(self->write_back, self->source, self, NULL);
    Py_RETURN_NONE;
}

static PyObject *access_key(Method *method, Value *self, Arguments *arguments) {
    Variant result;
    GDExtensionBool valid;
    if (method->kind == SET_ITEM) {
        gd.variant_set_keyed(&self->variant, &arguments->values[0], &arguments->values[1], &valid);
        return valid ? Py_NewRef(Py_None) : PyErr_Format(PyExc_TypeError, "this Dictionary refuses the entry");
    }
    gd.variant_get_keyed(&self->variant, &arguments->values[0], &result, &valid);
    if (valid) return variant_take_python(&result);
    gd.variant_destroy(&result);
    PyObject *key = variant_text(&arguments->values[0]);
    if (key) PyErr_SetObject(PyExc_KeyError, key);
    Py_XDECREF(key);
    return NULL;
}

static PyObject *access_index(Method *method, Value *self, Arguments *arguments) {
    long long index = *(int64_t *)gd.contents[TYPE(INT)](&arguments->values[0]);
    Variant result = {0};
    GDExtensionBool valid = false, outside = index < 0; /* py4godot does not count from the end. */
    if (!outside && method->kind == GET_ITEM) gd.variant_get_indexed(&self->variant, index, &result, &valid, &outside);
    else if (!outside) gd.variant_set_indexed(&self->variant, index, &arguments->values[1], &valid, &outside);
    const char *class_name = Py_TYPE(self)->tp_name;
    if (outside) return PyErr_Format(PyExc_IndexError, "%s index %lld is out of range", class_name, index);
    if (!valid) return PyErr_Format(PyExc_TypeError, "this %s refuses the element", class_name);
    return variant_take_python(&result);
}

PyObject *method_invoke(Method *method, Value *self, Arguments *arguments) {
    switch ((Kind)method->kind) {
    case OBJECT_METHOD: return call_object(method, self, arguments);
    case VALUE_METHOD: return call_value(method, self, arguments);
    case CONSTRUCTOR:
    case UTILITY: return call_native(method, arguments);
    case OPERATOR: return evaluate(method, self, arguments);
    case GET_MEMBER: return get_member(method, self);
    case SET_MEMBER: return set_member(method, self, arguments);
    case GET_ITEM:
    case SET_ITEM: return (self->type == TYPE(DICTIONARY) ? access_key : access_index)(method, self, arguments);
    }
    return PyErr_Format(PyExc_SystemError, "%U() is of an unknown kind", method->label);
}
