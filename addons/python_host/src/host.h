/* Declarations shared by the core library. Unless noted, a function needs the GIL and fails with an exception set. */
#pragma once

#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include "engine.h"

#define MAX_ARGUMENTS 32

/* lifecycle.c */

extern bool host_closed;
extern PyObject *FreedObjectError;

/* Every call from the engine sits between these two. It may come from any thread, and from a destructor that runs
   while an exception is pending. `enter_python` refuses once the host has closed. */
typedef struct {
    PyGILState_STATE gil;
    PyObject *pending[3];
} Entry;
bool enter_python(Entry *entry);
void leave_python(Entry *entry); /* Reports any exception raised since entering. */
bool require_engine(void);

/* value.c */

/* A Variant owned by Python: the layout of value types and of object wrappers. */
typedef struct Value {
    PyObject_HEAD
    Variant variant; /* Stays null in a weak wrapper, which must not keep its own object alive. */
    int type;
    GDObjectInstanceID object_id;
    PyObject *source, *write_back; /* A getter's result calls write_back(source, self) when a member changes. */
    struct Value *previous, *next;
} Value;

extern PyTypeObject ValueType;
extern PyMethodDef value_functions[];
Value *value_allocate(PyTypeObject *class, int type);
PyObject *value_take(Variant *variant, int type, PyTypeObject *class); /* Consumes the variant. NULL: usual class. */
Value *value_from_python(PyObject *object, int type);
void value_dealloc(PyObject *self);
void values_release_all(void);
static inline void *value_contents(Value *value) { return gd.contents[value->type](&value->variant); }

/* object.c */

extern PyTypeObject ObjectType;
extern PyMethodDef object_functions[];
PyObject *object_take(Variant *variant); /* Consumes the variant. */
PyObject *object_wrap(GDExtensionObjectPtr object);
PyObject *object_wrap_weakly(PyTypeObject *class, GDExtensionObjectPtr object);
GDExtensionObjectPtr object_pointer(PyObject *wrapper);
PyTypeObject *object_class(GDExtensionObjectPtr object); /* Borrowed. */
int object_converter(PyObject *wrapper, void *pointer);  /* For "O&". */

/* convert.c */

typedef enum { CONVERTED, WRONG_TYPE, RAISED } Conversion; /* WRONG_TYPE leaves the wording to the caller. */
Conversion variant_from_python(PyObject *object, int type, Variant *result);
bool variant_from_any(PyObject *object, Variant *result, const char *role);
PyObject *variant_take_python(Variant *variant); /* Consumes the variant. */
PyObject *variant_to_python(const Variant *variant);
PyObject *variant_text(const Variant *variant);
PyObject *type_name(int type);
bool string_from_python(PyObject *text, void *string);
/* Calls `target`, or its method of that name, and stores what it returns. */
void call_python(PyObject *target, PyObject *method, const GDExtensionConstVariantPtr *arguments, int64_t count,
                 Variant *result);

/* The other files */

extern PyTypeObject MethodType, PinnedBufferType, MemberTableType;
extern PyMethodDef buffer_functions[], callable_functions[], instance_functions[], extension_functions[];
void extension_classes_unregister(void);

/* Python functions that the core calls back; see `set_hooks`. */
typedef struct {
    PyObject *class_for_name, *class_for_type, *report_exception;
} Hooks;
extern Hooks hooks;
