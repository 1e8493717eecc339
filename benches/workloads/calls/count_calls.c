// A module for Lua 5.4 that counts calls with a C hook, as examples/counter.c does for Facet.
// Requiring it sets the hook, and answers a function that reads the count.
#include <lua5.4/lua.h>

int luaopen_count_calls(lua_State *lua);

static lua_Integer calls;

static void count_call(lua_State *lua, lua_Debug *event) {
  calls++;
}

static int read_count(lua_State *lua) {
  lua_pushinteger(lua, calls);
  return 1;
}

int luaopen_count_calls(lua_State *lua) {
  lua_sethook(lua, count_call, LUA_MASKCALL, 0);
  lua_pushcfunction(lua, read_count);
  return 1;
}
