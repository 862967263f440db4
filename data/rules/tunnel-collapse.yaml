name: Tunnel Collapse
summary: The knocking goes on for as long as the knockers please. When it stops, the roof falls.
source: monsters-and-manuals
