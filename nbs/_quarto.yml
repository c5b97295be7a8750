project:
  type: website

format:
  html:
    theme: cosmo
    toc: true

website:
  search: true
  page-navigation: true
  sidebar:
    style: floating
    collapse-level: 1
    contents:
      - index.ipynb
      - {section: Guide, contents: "guide/*.ipynb"}
      - {section: Method, contents: "method/*.ipynb"}
      - {section: Product, contents: "product/*.ipynb"}
      - {section: Study, contents: "study/*.ipynb"}

metadata-files: [nbdev.yml]
