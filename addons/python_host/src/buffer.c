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

static Py_ssize_t length_of(PyObject *array) {
    PyObject *size = PyObject_CallMethod(array, "size", NULL);
    Py_ssize_t length = size ? PyLong_AsSsize_t(size) : -1;
    Py_XDECREF(size);
    return length;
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
    Py_ssize_t length = layout_of(object) ? length_of(object) : -1;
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

    PyObject *error = PyObject_CallMethod(array, "resize", "n", source->len / source->itemsize);
    if (!error) return false;
    bool resized = PyObject_Not(error);
    Py_DECREF(error);
    if (!resized) return PyErr_NoMemory();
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
