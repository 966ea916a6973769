#pragma once

#include "app/web/core/calls.h"

// The calls of src/core/drafts.ts.
namespace kletka::web {

// draft_calls.cpp
Json listConstructs(const Json& request, Session& session);
Json makeTaskOfDraft(const Json& request, Session& session);
Json rewordTask(const Json& request, Session& session);
Json openDraft(const Json& request, Session& session);

// task_calls.cpp
Json catalogueTasks(const Json& request, Session& session);
Json showAnotherField(const Json& request, Session& session);
Json writeTaskFile(const Json& request, Session& session);

}  // namespace kletka::web
