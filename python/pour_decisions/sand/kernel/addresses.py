"""numba extensions that let kernels pass bare addresses, as C would.

numba passes an array as seven words and a tuple as all of its members. With sixteen arrays in a world, that made
every call slow to run and slow to compile.
"""

# numba's extension interface has no usable annotations.
# mypy: disable-error-code="no-untyped-call, untyped-decorator, override, assignment"

import operator
from collections.abc import Callable
from typing import Any

from numba import types
from numba.core import cgutils
from numba.core.typing.templates import AbstractTemplate, AttributeTemplate, infer_global
from numba.extending import infer_getattr, intrinsic, lower_builtin, lower_getattr_generic, models, register_model

from pour_decisions.sand.kernel.compiling import BOUNDS_CHECKED


class Reference(types.Type):
    """The address of a named tuple. Its members are read as attributes."""

    def __init__(self, target: Any) -> None:
        self.target = target
        super().__init__(f"&{target}")

    @property
    def mangling_args(self) -> tuple[str, tuple[()]]:
        return f"Reference{self.target.instance_class.__name__}", ()


@register_model(Reference)
class _ReferenceModel(models.PrimitiveModel):
    def __init__(self, manager: Any, reference: Reference) -> None:
        super().__init__(manager, reference, manager.lookup(reference.target).get_value_type().as_pointer())


@infer_getattr
class _ReferenceMembers(AttributeTemplate):
    key = Reference

    def generic_resolve(self, reference: Reference, name: str) -> Any:
        return reference.target[reference.target.fields.index(name)]


@lower_getattr_generic(Reference)
def _load_member(_context: Any, builder: Any, reference: Reference, address: Any, name: str) -> Any:
    return builder.load(cgutils.gep_inbounds(builder, address, 0, reference.target.fields.index(name)))


class Rows(types.Type):
    """The address of an array of records."""

    def __init__(self, record: Any) -> None:
        self.record = record
        super().__init__(f"{record}[]")


@register_model(Rows)
class _RowsModel(models.PrimitiveModel):
    def __init__(self, manager: Any, rows: Rows) -> None:
        super().__init__(manager, rows, manager.lookup(rows.record).get_value_type())


@infer_global(operator.getitem)
class _Row(AbstractTemplate):
    def generic(self, arguments: Any, _keywords: Any) -> Any:
        rows, index = arguments
        return rows.record(rows, types.intp) if isinstance(rows, Rows) and isinstance(index, types.Integer) else None


@lower_builtin(operator.getitem, Rows, types.intp)
def _row_address(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
    return builder.gep(arguments[0], [arguments[1]])


def _reference(_typing: Any, target: Any) -> Any:
    def on_stack(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return cgutils.alloca_once_value(builder, arguments[0])

    return Reference(target)(target), on_stack


def _pointer(_typing: Any, array: Any) -> Any:
    def data_of(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return arguments[0] if BOUNDS_CHECKED else context.make_array(array)(context, builder, arguments[0]).data

    address = Rows(array.dtype) if isinstance(array.dtype, types.Record) else types.CPointer(array.dtype)
    return (array if BOUNDS_CHECKED else address)(array), data_of


# Copies a named tuple to the caller's stack frame; the result must not outlive that frame.
reference: Callable[[Any], Any] = intrinsic(_reference)
# A flat array's first element, indexed with no wrap-around test. Under NUMBA_BOUNDSCHECK=1 it stays an array.
pointer: Callable[[Any], Any] = intrinsic(_pointer)
