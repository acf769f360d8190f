def library_entry(graph, importer, module, name):
    return None
