project:
  output-dir: _docs

website:
  title: "gpdr"
  site-url: "/"
  description: "Interpretable dimensionality reduction: maps whose axes are short formulas, found by genetic programming"
  repo-branch: main
  repo-url: ""
