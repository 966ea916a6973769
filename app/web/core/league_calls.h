#pragma once

#include "app/web/core/calls.h"

// One function for each call of src/core/league.ts.
namespace kletka::web {

Json recogniseMazes(const Json& request, Session& session);
Json startLeague(const Json& request, Session& session);
Json advanceLeague(const Json& request, Session& session);
Json tabulateLeague(const Json& request, Session& session);
Json showLeagueMaze(const Json& request, Session& session);
Json reportLeague(const Json& request, Session& session);

}  // namespace kletka::web
