#pragma once

#include "app/web/core/calls.h"

// One function for each call of src/core/hints.ts.
namespace kletka::web {

Json giveHint(const Json& request, Session& session);
Json findClassFixes(const Json& request, Session& session);

}  // namespace kletka::web
