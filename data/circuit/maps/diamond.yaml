# One loop of 20 tiles, clockwise from the top.
version: 1
tiles:
  - {id: 0, kind: checkpoint, x: 5, y: 0}
  - {id: 1, kind: land, element: neutral, x: 6, y: 1}
  - {id: 2, kind: land, element: neutral, x: 7, y: 2}
  - {id: 3, kind: land, element: neutral, x: 8, y: 3}
  - {id: 4, kind: card_buy, x: 9, y: 4}
  - {id: 5, kind: card_give, x: 10, y: 5}
  - {id: 6, kind: magic_stone, x: 9, y: 6}
  - {id: 7, kind: land, element: fire, x: 8, y: 7}
  - {id: 8, kind: land, element: fire, x: 7, y: 8}
  - {id: 9, kind: land, element: water, x: 6, y: 9}
  - {id: 10, kind: checkpoint, x: 5, y: 10}
  - {id: 11, kind: land, element: water, x: 4, y: 9}
  - {id: 12, kind: land, element: water, x: 3, y: 8}
  - {id: 13, kind: land, element: wind, x: 2, y: 7}
  - {id: 14, kind: land, element: wind, x: 1, y: 6}
  - {id: 15, kind: magic, x: 0, y: 5}
  - {id: 16, kind: base, x: 1, y: 4}
  - {id: 17, kind: land, element: earth, x: 2, y: 3}
  - {id: 18, kind: land, element: earth, x: 3, y: 2}
  - {id: 19, kind: land, element: earth, x: 4, y: 1}
