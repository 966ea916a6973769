add_library(kletka_grammar INTERFACE)
