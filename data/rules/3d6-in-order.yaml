name: 3d6 in Order
summary: Roll each ability in turn and live with it, because flawed heroes are the memorable ones.
source: monsters-and-manuals
