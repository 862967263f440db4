name: An unidentified blog
summary: A role-playing blog whose author we could not identify.
description: >-
  We have the posts but not the name of the person who wrote them. The ideas are that author's. If
  you know who it is, please tell us, so that the credit can go where it belongs.
