/* What a script class shows the engine. Immutable, so the engine's many look-ups need no GIL. */
#pragma once

#include "host.h"

typedef enum { METHOD, PROPERTY, SIGNAL } MemberKind;

typedef struct {
    void *identity;
    PyObject *name;
    MemberKind kind;
    int type; /* Of a property. */
} Member;

typedef struct {
    PyObject_HEAD
    Member *members;
    GDExtensionPropertyInfo *properties;
    GDExtensionMethodInfo *methods;
    uint32_t member_count, property_count, method_count;
    PyObject *kept; /* Owns every name and string that the arrays point to. */
} MemberTable;

const Member *member_find(const MemberTable *table, GDExtensionConstStringNamePtr name);
