/* Stands in for webgl.node, which Assize only checks for being there and loading. */
__declspec(dllexport) void *napi_register_module_v1(void *env, void *exports) { return exports; }
