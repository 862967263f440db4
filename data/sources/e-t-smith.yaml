name: An RPGnet post by E. T. Smith
summary: The forum post that thought up the Rights Economy and Inscape.
author: E. T. Smith
description: >-
  Written in an RPGnet thread, and known to us because [[sources/monsters-and-manuals]] quoted it.
