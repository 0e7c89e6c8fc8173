# Material packs. Opening one offers a few different vials, of which one is kept.
version: 1
packs:
  - {id: mixed, price: 3, weight: 40}
  - {id: elements, price: 3, weight: 25, of: element}
  - {id: powders, price: 2, weight: 15, of: powder}
  - {id: fine, price: 4, weight: 20, modified: true}
