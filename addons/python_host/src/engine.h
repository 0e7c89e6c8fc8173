/* The part of Godot's C interface that the host uses. */
#pragma once

#include <stdbool.h>

#include "gdextension_interface.h"

#define ENGINE_FUNCTIONS(X)                                                     \
    X(callable_custom_create2, CallableCustomCreate2)                           \
    X(classdb_construct_object2, ClassdbConstructObject2)                       \
    X(classdb_get_method_bind, ClassdbGetMethodBind)                            \
    X(classdb_register_extension_class5, ClassdbRegisterExtensionClass5)        \
    X(classdb_unregister_extension_class, ClassdbUnregisterExtensionClass)      \
    X(get_variant_from_type_constructor, GetVariantFromTypeConstructor)         \
    X(get_variant_to_type_constructor, GetVariantToTypeConstructor)             \
    X(global_get_singleton, GlobalGetSingleton)                                 \
    X(object_get_class_name, ObjectGetClassName)                                \
    X(object_get_instance_from_id, ObjectGetInstanceFromId)                     \
    X(object_get_instance_id, ObjectGetInstanceId)                              \
    X(object_get_script_instance, ObjectGetScriptInstance)                      \
    X(object_method_bind_call, ObjectMethodBindCall)                            \
    X(object_set_instance, ObjectSetInstance)                                   \
    X(packed_byte_array_operator_index, PackedByteArrayOperatorIndex)           \
    X(packed_float32_array_operator_index, PackedFloat32ArrayOperatorIndex)     \
    X(packed_float64_array_operator_index, PackedFloat64ArrayOperatorIndex)     \
    X(packed_int32_array_operator_index, PackedInt32ArrayOperatorIndex)         \
    X(packed_int64_array_operator_index, PackedInt64ArrayOperatorIndex)         \
    X(placeholder_script_instance_create, PlaceHolderScriptInstanceCreate)      \
    X(placeholder_script_instance_update, PlaceHolderScriptInstanceUpdate)      \
    X(print_error, PrintError)                                                  \
    X(print_script_error, PrintScriptError)                                     \
    X(ref_set_object, RefSetObject)                                             \
    X(script_instance_create3, ScriptInstanceCreate3)                           \
    X(string_new_with_latin1_chars_and_len, StringNewWithLatin1CharsAndLen)     \
    X(string_new_with_utf32_chars_and_len, StringNewWithUtf32CharsAndLen)       \
    X(string_operator_index_const, StringOperatorIndexConst)                    \
    X(string_to_utf32_chars, StringToUtf32Chars)                                \
    X(variant_call, VariantCall)                                                \
    X(variant_call_static, VariantCallStatic)                                   \
    X(variant_can_convert_strict, VariantCanConvertStrict)                      \
    X(variant_construct, VariantConstruct)                                      \
    X(variant_destroy, VariantDestroy)                                          \
    X(variant_evaluate, VariantEvaluate)                                        \
    X(variant_get_constant_value, VariantGetConstantValue)                      \
    X(variant_get_indexed, VariantGetIndexed)                                   \
    X(variant_get_keyed, VariantGetKeyed)                                       \
    X(variant_get_named, VariantGetNamed)                                       \
    X(variant_get_object_instance_id, VariantGetObjectInstanceId)               \
    X(variant_get_ptr_constructor, VariantGetPtrConstructor)                    \
    X(variant_get_ptr_destructor, VariantGetPtrDestructor)                      \
    X(variant_get_ptr_internal_getter, GetVariantGetInternalPtrFunc)            \
    X(variant_get_ptr_utility_function, VariantGetPtrUtilityFunction)           \
    X(variant_get_type, VariantGetType)                                         \
    X(variant_get_type_name, VariantGetTypeName)                                \
    X(variant_new_copy, VariantNewCopy)                                         \
    X(variant_new_nil, VariantNewNil)                                           \
    X(variant_set_indexed, VariantSetIndexed)                                   \
    X(variant_set_keyed, VariantSetKeyed)                                       \
    X(variant_set_named, VariantSetNamed)                                       \
    X(variant_stringify, VariantStringify)

#define TYPE(name) GDEXTENSION_VARIANT_TYPE_##name
#define TYPE_COUNT TYPE(VARIANT_MAX)

/* What a signature can name besides the Variant types. Mirrored by `TypeCode` in api.py. */
enum { TYPE_ANY = -1, TYPE_VOID = -2, TYPE_POINTER = -3, TYPE_REFERENCE = -4 };

/* Both are big enough for double-precision engines, so the engine's own may be smaller: never copy or fill one of
   those by assignment. A zeroed Variant is null. */
typedef struct { uint64_t opaque[5]; } Variant;
typedef struct { uint64_t opaque[16]; } Native;

typedef struct {
#define DECLARE(name, Type) GDExtensionInterface##Type name;
    ENGINE_FUNCTIONS(DECLARE)
#undef DECLARE
    GDExtensionClassLibraryPtr library;
    GDExtensionVariantFromTypeConstructorFunc pack[TYPE_COUNT];
    GDExtensionTypeFromVariantConstructorFunc unpack[TYPE_COUNT];
    GDExtensionVariantGetInternalPtrFunc contents[TYPE_COUNT];
    GDExtensionPtrDestructor destroy[TYPE_COUNT];
} Engine;

extern Engine gd;

void engine_load(GDExtensionInterfaceGetProcAddress get_proc_address, GDExtensionClassLibraryPtr library);

/* Moves a bare engine value into a Variant. */
static inline void variant_take(Variant *variant, int type, void *native) {
    gd.pack[type](variant, native);
    if (gd.destroy[type]) gd.destroy[type](native);
}

/* StringNames are interned, so the one pointer inside identifies the name. */
static inline void *name_identity(GDExtensionConstStringNamePtr name) { return *(void *const *)name; }
