name: Lorne
summary: A decent, well-spoken officer who recruits for a ship of murderers.
description: >-
  Good clothes, good diction and what appears to be a good heart. Nobody could look more out of
  place among the cutthroats of the [[crews/broken-shackle]], and yet it is Lorne who signs them on.
role: Recruiting officer
crew: broken-shackle
rumors:
  - >-
    Lorne, who recruits for the Broken Shackle, once sailed with the [[crews/fierce-sharai]], and
    there is bad blood between them now.
ties:
  - to: dasharah-ransom-kalkaran
    label: once sailed under
    rumor: true
tags: [Demonsea]
source: unidentified-blog
