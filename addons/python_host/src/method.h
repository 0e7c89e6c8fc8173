/* One callable type serves every method, constructor, operator and utility function of the engine. */
#pragma once

#include "host.h"

/* Mirrored by `Kind` in methods.py. */
typedef enum {
    OBJECT_METHOD,
    VALUE_METHOD,
    CONSTRUCTOR,
    UTILITY,
    OPERATOR,
    GET_MEMBER,
    SET_MEMBER,
    GET_ITEM,
    SET_ITEM,
} Kind;

typedef struct {
    PyObject *name;
    int type;
    PyTypeObject *class; /* Of an object parameter. */
    int nullable;
} Parameter;

typedef struct {
    PyObject_HEAD
    vectorcallfunc vectorcall;
    PyObject *name;
    PyObject *describe;    /* Asked at the first call, so that importing a class costs little. */
    PyObject *description; /* Its answer, which owns the objects borrowed below. */

    int kind;
    PyObject *label;
    PyTypeObject *receiver; /* NULL when there is no `self`. */
    int value_type;         /* The Variant type it belongs to. */
    int return_type;
    long long selector;     /* The hash, the constructor's number or the operator. */
    Parameter *parameters;
    int parameter_count, required_count, is_vararg, is_blocking;
    PyObject *default_for, *write_back;
    Value *engine_name;
    void *target; /* The engine's method bind or function. */
} Method;

typedef struct {
    int count;
    Variant values[MAX_ARGUMENTS];
    GDExtensionConstVariantPtr pointers[MAX_ARGUMENTS];
} Arguments;

PyObject *method_invoke(Method *method, Value *self, Arguments *arguments);
