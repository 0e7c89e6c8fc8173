/* Packed arrays of numbers as Python buffers. */
#include "host.h"

typedef struct {
    const char *format;
    const char *accepted; /* Formats of the same kind; the item size tells them apart. */
    Py_ssize_t item_size;
} Layout;

static const Layout layouts[TYPE_COUNT] = {
    [TYPE(PACKED_BYTE_ARRAY)] = {"B", "Bbc", 1},   [TYPE(PACKED_INT32_ARRAY)] = {"i", "il", 4},
    [TYPE(PACKED_INT64_ARRAY)] = {"q", "ql", 8},   [TYPE(PACKED_FLOAT32_ARRAY)] = {"f", "f", 4},
    [TYPE(PACKED_FLOAT64_ARRAY)] = {"d", "d", 8},
};

/* Asking for a writable element first gives the array storage of its own, if it was shared. */
static void *writable_data(Value *array) {
    void *contents = value_contents(array);
    switch (array->type) {
    case TYPE(PACKED_BYTE_ARRAY): return gd.packed_byte_array_operator_index(contents, 0);
    case TYPE(PACKED_INT32_ARRAY): return gd.packed_int32_array_operator_index(contents, 0);
    case TYPE(PACKED_INT64_ARRAY): return gd.packed_int64_array_operator_index(contents, 0);
    case TYPE(PACKED_FLOAT32_ARRAY): return gd.packed_float32_array_operator_index(contents, 0);
    default: return gd.packed_float64_array_operator_index(contents, 0);
    }
}

static const Layout *layout_of(PyObject *array) {
    if (PyObject_TypeCheck(array, &ValueType) && layouts[((Value *)array)->type].format)
        return &layouts[((Value *)array)->type];
    PyErr_Format(PyExc_TypeError, "%s is not a packed array of numbers", Py_TYPE(array)->tp_name);
    return NULL;
}

typedef struct {
    const char *text;
    Value *name;
} ArrayMethod;

/* Calls a method that takes at most one integer and returns one. Gives -1 on failure. */
static int64_t call_array(PyObject *array, ArrayMethod *method, int64_t *argument) {
    if (!require_engine()) return -1;
    if (!method->name) {
        PyObject *text = PyUnicode_FromString(method->text);
        method->name = text ? value_from_python(text, TYPE(STRING_NAME)) : NULL;
        Py_XDECREF(text);
        if (!method->name) return -1;
    }
    Variant given = {0}, result;
    GDExtensionCallError error;
    if (argument) gd.pack[TYPE(INT)](&given, argument);
    gd.variant_call(&((Value *)array)->variant, value_contents(method->name), (GDExtensionConstVariantPtr[]){&given},
                    argument != NULL, &result, &error);
    return *(int64_t *)gd.contents[TYPE(INT)](&result);
}

/* Holds a share of an array's storage, so a view stays valid when the array is resized or freed. It is no Value,
   because shutdown must not pull the storage from under a view that a thread is still using. */
typedef struct {
    PyObject_HEAD
    Native share;
    int type;
    void *data;
    Py_ssize_t length;
} PinnedBuffer;

static int pinned_get_buffer(PinnedBuffer *self, Py_buffer *view, int flags) {
    const Layout *layout = &layouts[self->type];
    if (PyBuffer_FillInfo(view, (PyObject *)self, self->data, self->length * layout->item_size, false, flags) < 0)
        return -1;
    view->itemsize = layout->item_size;
    if (view->format) view->format = (char *)layout->format;
    if (view->shape) view->shape = &self->length;
    return 0;
}

static void pinned_dealloc(PinnedBuffer *self) {
    gd.destroy[self->type](&self->share);
    Py_TYPE(self)->tp_free(self);
}

PyTypeObject PinnedBufferType = {
    PyVarObject_HEAD_INIT(NULL, 0)
    .tp_name = "_godot.PinnedBuffer",
    .tp_basicsize = sizeof(PinnedBuffer),
    .tp_flags = Py_TPFLAGS_DEFAULT,
    .tp_dealloc = (destructor)pinned_dealloc,
    .tp_as_buffer = &(PyBufferProcs){.bf_getbuffer = (getbufferproc)pinned_get_buffer},
};

static PyObject *memory_view(PyObject *module, PyObject *object) {
    static ArrayMethod size = {"size"};
    Py_ssize_t length = layout_of(object) ? call_array(object, &size, NULL) : -1;
    PinnedBuffer *pinned = length >= 0 ? PyObject_New(PinnedBuffer, &PinnedBufferType) : NULL;
    if (!pinned) return NULL;
    Value *array = (Value *)object;
    pinned->type = array->type;
    pinned->length = length;
    pinned->data = length ? writable_data(array) : &pinned->share;
    gd.unpack[array->type](&pinned->share, &array->variant);
    PyObject *view = PyMemoryView_FromObject((PyObject *)pinned);
    Py_DECREF(pinned);
    return view;
}

static bool copy_buffer(PyObject *array, const Layout *layout, Py_buffer *source) {
    const char *format = source->format ? source->format : "B";
    const char *item = format + (*format && strchr(PY_LITTLE_ENDIAN ? "@=<" : "@=>", *format));
    if (source->itemsize != layout->item_size || strlen(item) != 1 || !strchr(layout->accepted, *item))
        return PyErr_Format(PyExc_TypeError, "%s needs items of format '%s', not '%s'", Py_TYPE(array)->tp_name,
                            layout->format, format);
    if (!PyBuffer_IsContiguous(source, 'C'))
        return PyErr_Format(PyExc_ValueError, "%s needs C-contiguous data", Py_TYPE(array)->tp_name);
    if (source->len == 0) return true;

    static ArrayMethod resize = {"resize"};
    int64_t error = call_array(array, &resize, &(int64_t){source->len / source->itemsize});
    if (error > 0) PyErr_NoMemory();
    if (error) return false;
    memcpy(writable_data((Value *)array), source->buf, source->len);
    return true;
}

static PyObject *fill(PyObject *module, PyObject *args) {
    PyObject *array, *exporter;
    if (!PyArg_ParseTuple(args, "OO!", &array, &PyMemoryView_Type, &exporter)) return NULL;
    const Layout *layout = layout_of(array);
    Py_buffer source;
    if (!layout || PyObject_GetBuffer(exporter, &source, PyBUF_RECORDS_RO) < 0) return NULL;
    bool ok = copy_buffer(array, layout, &source);
    PyBuffer_Release(&source);
    return ok ? Py_NewRef(Py_None) : NULL;
}

PyMethodDef buffer_functions[] = {
    {"memory_view", memory_view, METH_O, NULL},
    {"fill", fill, METH_VARARGS, NULL},
    {0},
};
