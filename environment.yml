# A current compiler and Qt, on any Linux:
#   micromamba create -f environment.yml && micromamba run -n linkleap ./run
name: linkleap
channels:
  - conda-forge
  - nodefaults
dependencies:
  - cmake
  - gxx_linux-64
  - libgl-devel
  - libzip
  - ninja
  - openal-soft
  - qt6-main
  - zlib
