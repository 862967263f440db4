name: This compendium
summary: Our own additions, such as word lists, extra hooks and the line that sums up each spell.
license: MIT
description: >-
  Whatever is credited here is ours, and should not be laid at the door of the authors whose work it
  sits beside. The licence covers these additions only: their ideas remain theirs.
