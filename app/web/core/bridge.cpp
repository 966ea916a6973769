// The two functions that JavaScript calls (src/core/instance.ts).

#include <new>
#include <string>
#include <string_view>

#include "app/web/core/calls.h"
#include "app/web/core/draft_calls.h"
#include "app/web/core/hint_calls.h"
#include "app/web/core/homework_calls.h"
#include "app/web/core/league_calls.h"
#include "app/web/core/messages.h"
#include "base/utf.h"

namespace kletka::web {
namespace {

struct Call {
  std::string_view name;
  Json (*answer)(const Json&, Session&);
};

constexpr Call kCalls[] = {
    {"program.builtins", listBuiltins},
    {"program.keywords", listKeywords},
    {"program.outline", outlineProgram},
    {"program.check", checkProgram},
    {"program.tidy", tidyProgram},
    {"program.executors", listExecutors},
    {"run.start", startRun},
    {"run.advance", advanceRun},
    {"run.feed", feedRun},
    {"run.measure", measureRun},
    {"environment.write", writeEnvironment},
    {"field.edit", editField},
    {"field.draw", drawField},
    {"field.write", writeFieldFile},
    {"file.open", openFile},
    {"file.parts", findParts},
    {"hint.ladder", giveHint},
    {"hint.class", findClassFixes},
    {"walk.start", startWalk},
    {"walk.advance", advanceWalk},
    {"league.recognise", recogniseMazes},
    {"league.start", startLeague},
    {"league.advance", advanceLeague},
    {"league.table", tabulateLeague},
    {"league.maze", showLeagueMaze},
    {"league.report", reportLeague},
    {"task.list", listTasks},
    {"task.show", showTask},
    {"task.spread", spreadTask},
    {"task.try", tryTask},
    {"task.verify", verifyTask},
    {"task.field", taskField},
    {"task.catalogue", catalogueTasks},
    {"task.another", showAnotherField},
    {"task.write", writeTaskFile},
    {"draft.constructs", listConstructs},
    {"draft.make", makeTaskOfDraft},
    {"draft.reword", rewordTask},
    {"draft.open", openDraft},
    {"task.orient", orientTask},
    {"class.load", loadClass},
    {"class.assign", assignClass},
    {"class.mark", markSubmission},
    {"class.group", groupClass},
    {"class.replay", replayRow},
    {"class.amend", amendRow},
    {"class.report", reportClass},
    {"class.slips", printClassSlips},
    {"assignment.make", makeAssignment},
    {"assignment.read", readAssignment},
    {"assignment.page", makePupilsPage},
    {"assignment.deal", dealAssignment},
    {"assignment.worksheet", printWorksheet},
    {"handIn.write", writeHandIn},
    {"register.open", openRegister},
    {"register.save", saveRegister},
    {"register.edit", editRegister},
    {"register.record", recordClass},
    {"register.assignment", registeredAssignment},
    {"register.work", listAttempts},
    {"register.amend", amendAttempt},
    {"register.slips", printRegisterSlips},
    {"register.table", tabulateRegister},
};

Json refusal(const Diagnostic& why) { return {{"refusal", toJson(why)}}; }

Json answer(std::string_view text, Session& session) {
  try {
    const Json envelope = Json::parse(text);
    for (const Call& call : kCalls) {
      if (call.name == envelope.at("name").get_ref<const std::string&>()) {
        return {{"reply", call.answer(envelope.at("request"), session)}};
      }
    }
    return refusal({msg::kPageDamagedData});
  } catch (const InputError& error) {
    return refusal(error.diagnostic());
  } catch (const Json::exception&) {
    return refusal({msg::kPageDamagedData});
  } catch (const std::bad_alloc&) {
    return refusal({msg::kPageOutOfMemory});
  }
}

/// A reply that is one text, such as a term's register, would take as long to escape as it took to write.
std::string responseText(const Json& response) {
  const auto reply = response.find("reply");
  if (reply != response.end() && reply->is_string()) {
    const auto& text = reply->get_ref<const std::string&>();
    if (text.find('\0') == std::string::npos && isValidUtf8(text)) return '=' + text;
  }
  return response.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Session& theSession() {
  static Session session;
  return session;
}

}  // namespace

/// Makes room for the next attachment, which the caller fills.
extern "C" char* kletkaAttach(std::size_t size) { return theSession().attachments.emplace_back(size, '\0').data(); }

/// Answers the last attachment, `{name, request}`, with `{reply}`, `{refusal}`, or `=` and a reply that is bare text.
/// The answer lasts until the next call.
extern "C" const char* kletkaCall() {
  static std::string reply;
  Session& session = theSession();
  const std::string request = std::move(session.attachments.back());
  session.attachments.pop_back();
  reply = responseText(answer(request, session));
  session.attachments.clear();
  return reply.c_str();
}

}  // namespace kletka::web
