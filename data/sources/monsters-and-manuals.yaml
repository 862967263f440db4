name: Monsters and Manuals
summary: The role-playing blog of noisms.
author: noisms
url: https://monstersandmanuals.blogspot.com/
