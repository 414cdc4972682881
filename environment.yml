name: coursekit
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11
  - anywidget>=0.9
  - filelock>=3.12
  - fonttools>=4.40
  - ipywidgets>=8.1
  - jupyterlab>=4.2
  - markdown-it-py>=3
  - matplotlib-base>=3.8
  - networkx>=3.2
  - numpy>=1.26
  - numba>=0.60
  - pillow>=10
  - platformdirs>=4
  - pydantic>=2.7
  - tqdm>=4.66
  - typst-py>=0.14
  - nbval>=0.11
  - pytest>=8
  - hypothesis>=6.100
  - pypdf>=5
  - pip
  - pip:
      - --editable .
