/* Matching a Python call to an engine signature. Nothing reaches the engine unchecked. */
#include "method.h"

#include <structmember.h>

static bool read_parameters(Method *method, PyObject *parameters) {
    method->parameter_count = (int)PyTuple_GET_SIZE(parameters);
    PyMem_Free(method->parameters);
    if (!(method->parameters = PyMem_Calloc(method->parameter_count + 1, sizeof(Parameter)))) return PyErr_NoMemory();
    for (int i = 0; i < method->parameter_count; i++) {
        Parameter *parameter = &method->parameters[i];
        PyObject *class;
        if (!PyArg_ParseTuple(PyTuple_GET_ITEM(parameters, i), "UiOp", &parameter->name, &parameter->type, &class,
                              &parameter->nullable))
            return false;
        parameter->class = PyType_Check(class) ? (PyTypeObject *)class : NULL;
    }
    return true;
}

static bool find_target(Method *method, PyObject *class_name) {
    void *name = value_contents(method->engine_name);
    if (method->kind == OBJECT_METHOD) {
        Value *class = value_from_python(class_name, TYPE(STRING_NAME));
        if (!class) return false;
        method->target = (void *)gd.classdb_get_method_bind(value_contents(class), name, method->selector);
        Py_DECREF(class);
    } else if (method->kind == CONSTRUCTOR) {
        method->target = gd.variant_get_ptr_constructor(method->value_type, (int32_t)method->selector);
    } else if (method->kind == UTILITY) {
        method->target = gd.variant_get_ptr_utility_function(name, method->selector);
    } else {
        return true;
    }
    if (!method->target) PyErr_Format(PyExc_NotImplementedError, "this engine has no %U()", method->label);
    return method->target != NULL;
}

static bool prepare(Method *method) {
    PyObject *description = PyObject_CallNoArgs(method->describe);
    if (!description) return false;
    if (method->description) { /* Another thread got there while `describe` ran. */
        Py_DECREF(description);
        return true;
    }
    PyObject *class_name, *name, *receiver, *parameters;
    bool ok = PyArg_ParseTuple(description, "iUUUOiiLO!ippOO", &method->kind, &method->label, &class_name, &name,
                               &receiver, &method->value_type, &method->return_type, &method->selector, &PyTuple_Type,
                               &parameters, &method->required_count, &method->is_vararg, &method->is_blocking,
                               &method->default_for, &method->write_back) &&
              read_parameters(method, parameters) &&
              (method->engine_name || (method->engine_name = value_from_python(name, TYPE(STRING_NAME)))) &&
              find_target(method, class_name);
    if (!ok) {
        Py_DECREF(description);
        return false;
    }
    method->receiver = PyType_Check(receiver) ? (PyTypeObject *)receiver : NULL;
    method->description = description;
    return true;
}

/* Puts keyword arguments in their places, and returns how many places are in use, or -1. Gaps are NULL. */
static int arrange(Method *method, PyObject *const *given, Py_ssize_t count, PyObject *keywords, PyObject **places) {
    int most = method->is_vararg ? MAX_ARGUMENTS : method->parameter_count;
    if (count > most) {
        PyErr_Format(PyExc_TypeError, "%U() takes at most %d arguments (%zd given)", method->label, most, count);
        return -1;
    }
    int used = (int)count;
    for (int i = 0; i < used; i++) places[i] = given[i];
    for (int i = used; i < method->parameter_count; i++) places[i] = NULL;
    for (Py_ssize_t k = 0; keywords && k < PyTuple_GET_SIZE(keywords); k++) {
        PyObject *keyword = PyTuple_GET_ITEM(keywords, k);
        int i = 0;
        while (i < method->parameter_count && PyUnicode_Compare(keyword, method->parameters[i].name) != 0) i++;
        if (i == method->parameter_count || places[i]) {
            PyErr_Format(PyExc_TypeError, "%U() got %s argument %R", method->label,
                         i == method->parameter_count ? "an unexpected keyword" : "several values for", keyword);
            return -1;
        }
        places[i] = given[count + k];
        if (i >= used) used = i + 1;
    }
    for (int i = 0; i < method->required_count; i++) {
        if (places[i]) continue;
        PyErr_Format(PyExc_TypeError, "%U() is missing its argument %R", method->label, method->parameters[i].name);
        return -1;
    }
    return used;
}

static Conversion check_class(const Parameter *parameter, PyObject *object) {
    if (object == Py_None) return parameter->nullable ? CONVERTED : WRONG_TYPE;
    if (PyObject_TypeCheck(object, parameter->class)) return CONVERTED;
    if (!PyObject_TypeCheck(object, &ObjectType)) return WRONG_TYPE;
    /* A script may extend a base of its node's class. */
    GDExtensionObjectPtr pointer = object_pointer(object);
    PyTypeObject *actual = pointer ? object_class(pointer) : NULL;
    if (!actual) return RAISED;
    return PyType_IsSubtype(actual, parameter->class) ? CONVERTED : WRONG_TYPE;
}

static bool convert_argument(Method *method, int index, PyObject *object, Variant *result) {
    static const Parameter extra = {.type = TYPE_ANY};
    const Parameter *parameter = index < method->parameter_count ? &method->parameters[index] : &extra;
    if (!object) {
        PyObject *fallback = PyObject_CallFunction(method->default_for, "i", index);
        bool ok = fallback && variant_from_any(fallback, result, "a default");
        Py_XDECREF(fallback);
        return ok;
    }
    Conversion outcome = parameter->class ? check_class(parameter, object) : CONVERTED;
    if (outcome == CONVERTED) outcome = variant_from_python(object, parameter->type, result);
    if (outcome != WRONG_TYPE) return outcome == CONVERTED;

    PyObject *expected = parameter->class ? PyType_GetName(parameter->class) : type_name(parameter->type);
    PyObject *which = parameter->name ? PyObject_Repr(parameter->name) : PyUnicode_FromFormat("%d", index + 1);
    if (expected && which)
        PyErr_Format(PyExc_TypeError, "%U() argument %U must be %U, not %s", method->label, which, expected,
                     object == Py_None ? "None" : Py_TYPE(object)->tp_name);
    Py_XDECREF(expected);
    Py_XDECREF(which);
    return false;
}

/* Arithmetic and equality apply only between some types; Python words the refusal, or tries the other side. */
static bool is_foreign_operand(Value *self, PyObject *other) {
    bool is_text = self->type == TYPE(STRING_NAME) || self->type == TYPE(NODE_PATH);
    return !PyObject_TypeCheck(other, &ValueType) && !PyLong_Check(other) && !PyFloat_Check(other) &&
           !(is_text && PyUnicode_Check(other));
}

static PyObject *method_call(PyObject *callable, PyObject *const *given, size_t flagged_count, PyObject *keywords) {
    Method *method = (Method *)callable;
    Py_ssize_t count = PyVectorcall_NARGS(flagged_count);
    if (!require_engine() || (!method->description && !prepare(method))) return NULL;

    Value *self = NULL;
    if (method->receiver) {
        if (count == 0 || !PyObject_TypeCheck(given[0], method->receiver))
            return PyErr_Format(PyExc_TypeError, "%U() must be called on a %s", method->label,
                                method->receiver->tp_name);
        self = (Value *)*given++;
        count--;
    }
    PyObject *places[MAX_ARGUMENTS];
    int used = arrange(method, given, count, keywords, places);
    if (used < 0) return NULL;
    if (method->kind == OPERATOR && used == 1 && is_foreign_operand(self, places[0])) Py_RETURN_NOTIMPLEMENTED;

    Arguments arguments;
    for (arguments.count = 0; arguments.count < used; arguments.count++) {
        Variant *value = &arguments.values[arguments.count];
        if (!convert_argument(method, arguments.count, places[arguments.count], value)) break;
        arguments.pointers[arguments.count] = value;
    }
    PyObject *result = arguments.count == used ? method_invoke(method, self, &arguments) : NULL;
    for (int i = 0; i < arguments.count; i++) gd.variant_destroy(&arguments.values[i]);

    if (result && method->write_back != Py_None && PyObject_TypeCheck(result, &ValueType)) {
        ((Value *)result)->source = Py_NewRef(self);
        ((Value *)result)->write_back = Py_NewRef(method->write_back);
    }
    return result;
}

static PyObject *method_new(PyTypeObject *class, PyObject *args, PyObject *keywords) {
    PyObject *name, *describe;
    if (!PyArg_ParseTuple(args, "UO", &name, &describe)) return NULL;
    Method *method = (Method *)class->tp_alloc(class, 0);
    if (!method) return NULL;
    method->vectorcall = method_call;
    method->name = Py_NewRef(name);
    method->describe = Py_NewRef(describe);
    return (PyObject *)method;
}

static void method_dealloc(Method *self) {
    Py_DECREF(self->name);
    Py_DECREF(self->describe);
    Py_XDECREF(self->description);
    Py_XDECREF(self->engine_name);
    PyMem_Free(self->parameters);
    Py_TYPE(self)->tp_free(self);
}

static PyObject *method_bind(PyObject *self, PyObject *instance, PyObject *class) {
    return instance && instance != Py_None ? PyMethod_New(self, instance) : Py_NewRef(self);
}

static PyObject *method_repr(Method *self) { return PyUnicode_FromFormat("<engine method %U>", self->name); }

PyTypeObject MethodType = {
    PyVarObject_HEAD_INIT(NULL, 0)
    .tp_name = "_godot.Method",
    .tp_basicsize = sizeof(Method),
    .tp_flags = Py_TPFLAGS_DEFAULT | Py_TPFLAGS_HAVE_VECTORCALL | Py_TPFLAGS_METHOD_DESCRIPTOR,
    .tp_vectorcall_offset = offsetof(Method, vectorcall),
    .tp_call = PyVectorcall_Call,
    .tp_new = method_new,
    .tp_dealloc = (destructor)method_dealloc,
    .tp_descr_get = method_bind,
    .tp_repr = (reprfunc)method_repr,
    .tp_members = (PyMemberDef[]){{"__name__", T_OBJECT, offsetof(Method, name), READONLY, NULL}, {0}},
};
