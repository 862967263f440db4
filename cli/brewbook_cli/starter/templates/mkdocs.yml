site_name: @NAME@
site_description: A compendium of homebrew tabletop rules, where every die rolls.
# Where the site is published and where its files are kept. The publishing workflow sets both.
site_url: !ENV [SITE_URL, null]
repo_url: !ENV [REPO_URL, null]
docs_dir: content
theme: material
plugins:
  - brewbook
  - macros
