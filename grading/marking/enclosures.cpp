#include "grading/marking/enclosures.h"

#include <algorithm>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string_view>
#include <utility>
#include <variant>

#include "base/diagnostic.h"
#include "base/encoding.h"
#include "base/paths.h"
#include "base/utf.h"
#include "grading/homework/class_list.h"
#include "grading/homework/hand_in.h"
#include "grading/homework/messages.h"
#include "grading/homework/page_slots.h"
#include "grading/intake/messages.h"
#include "grading/intake/name_words.h"
#include "grading/intake/typed_text.h"
#include "verifier/authoring/orientation.h"

namespace kletka::grading {
namespace {

/// A .kum is never opened here, so a class of plain programs is read once.
std::vector<homework::Received> receivedIn(const InputFile& file) {
  const FileKind kind = kindOf(file.path);
  const bool isText =
      kind == FileKind::TypedText || (kind == FileKind::Program && !paths::hasExtension(file.path, ".kum"));
  if (kind != FileKind::HandIn && !isText) return {};
  const std::string name = paths::inUtf8(paths::nameOf(file.path));
  try {
    const std::string text = decodeText(file.read(kMaxFileBytes));
    if (kind == FileKind::HandIn) return homework::findHandIns(text, name);
    return homework::findHandIns(kind == FileKind::TypedText ? textOfHtml(text) : text);
  } catch (const InputError& error) {
    if (kind != FileKind::HandIn) return {};
    std::vector<homework::Received> nothing = homework::findHandIns("", name);
    nothing.front().fault = error.diagnostic().message;
    return nothing;
  }
}

/// Moodle knows who sent a file, unless it marks anonymously.
bool senderIsKnown(const Submission& submission) {
  const std::string path = paths::inUtf8(submission.file->path);
  for (const std::string_view part : paths::split(path)) {
    if (const std::optional<MoodleName> moodle = asMoodleName(part)) return !isAnonymous(wordsOf(moodle->pupil));
  }
  return false;
}

enum class OwnPage : std::uint8_t { None, Assignment, Paper };

/// Whether a file that stands in place of an answer is one that Kletka made for the teacher.
OwnPage ownPageOf(const Submission& submission) {
  if (submission.kind != FileKind::Companion || !paths::hasExtension(submission.file->path, ".html")) {
    return OwnPage::None;
  }
  try {
    const std::string page = submission.file->read(kMaxFileBytes);
    if (homework::slotOf(page, "assignment").value_or("null") != "null") return OwnPage::Assignment;
    return page.find(R"(<body class="paper">)") != std::string::npos ? OwnPage::Paper : OwnPage::None;
  } catch (const InputError&) {
    return OwnPage::None;
  }
}

/// Such files lie among the hand-ins in a folder of downloads, and their titles look like pupils' names.
bool isNamedAfterTitle(const Submission& submission, const homework::Handout* handout) {
  const std::string name = paths::inUtf8(paths::nameOf(submission.file->path));
  if (!name.starts_with(submission.pupil)) return false;
  return nameKindOf(submission.pupil) < NameKind::Surname ||
         (handout != nullptr && name.starts_with(homework::asFileName(handout->title)));
}

class EnclosureOpener {
 public:
  EnclosureOpener(const std::vector<Task>& tasks, const homework::Handout* handout)
      : tasks_(tasks), handout_(handout) {}

  void add(Submission submission) {
    const std::vector<homework::Received> all = receivedIn(*submission.file);
    if (all.empty()) {
      opened_.push_back(std::move(submission));
      return;
    }
    foundAny_ = true;
    submission.kind = FileKind::HandIn;
    for (std::size_t index = 0; index < all.size(); ++index) {
      addReceived(submission, all[index], {.number = all.size() > 1 ? index + 1 : 0});
    }
  }

  /// A pupil has sent the page back, thinking that it holds their work.
  void addReturnedPage(Submission submission) {
    submission.kind = FileKind::HandIn;
    push(std::move(submission), std::nullopt, {.fault = Enclosure::Fault{FaultKind::Unreadable, msg::kHandInIsPage}});
  }

  bool foundAny() const { return foundAny_; }
  std::vector<Submission> take() { return std::move(opened_); }

 private:
  void addReceived(Submission submission, const homework::Received& received, Enclosure enclosure) {
    enclosure.signedAs = received.pupil;
    if (senderIsKnown(submission)) {
      enclosure.isAnothers = !received.pupil.empty() && areTwoPupils(received.pupil, submission.pupil);
    } else if (!received.pupil.empty()) {
      submission.pupil = received.pupil;
    } else if (enclosure.number > 0 && nameKindOf(submission.pupil) < NameKind::Surname) {
      // Nameless pieces of one text may be anybody's, and must not pool their points.
      submission.pupil += " #" + std::to_string(enclosure.number);
    }
    if (received.variant > 0) submission.variant = received.variant;
    const auto addFault = [&](FaultKind kind, const Message& why) {
      Enclosure faulty = enclosure;
      faulty.fault = {kind, why};
      push(submission, std::nullopt, std::move(faulty));
    };
    if (received.fault) return addFault(FaultKind::Unreadable, *received.fault);
    if (handout_ != nullptr && !received.assignment.empty() && received.assignment != handout_->id) {
      return addFault(FaultKind::Foreign,
                      {msg::kHandInForeign, {{"title", received.title}, {"id", received.assignment}}});
    }
    if (received.answers.empty()) return addFault(FaultKind::Empty, msg::kHandInEmpty);
    std::string unknown;
    for (const homework::HandedAnswer& answer : received.answers) {
      Submission own = submission;
      if (!answer.task.empty() && !findTask(answer.task, own)) {
        unknown += (unknown.empty() ? "" : ", ") + answer.task;
        continue;
      }
      Enclosure whole = enclosure;
      whole.program = answer.program;
      whole.files = answer.files;
      push(own, own.task, std::move(whole));
    }
    if (!unknown.empty()) addFault(FaultKind::Foreign, {msg::kHandInOtherTasks, {{"names", shortened(unknown, 100)}}});
  }

  bool areTwoPupils(const std::string& first, const std::string& second) const {
    if (handout_ != nullptr) {
      std::vector<std::string> names;
      names.reserve(handout_->pupils.size());
      for (const homework::DealtPupil& pupil : handout_->pupils) names.push_back(pupil.name);
      const homework::NameMatcher list(names);
      if (list.find(first) && list.find(second)) return list.find(first) != list.find(second);
    }
    return !homework::mayBeOnePerson(first, second);
  }

  /// A link names its task with the variant's suffix.
  bool findTask(const std::string& name, Submission& submission) const {
    std::string bare = name;
    const authoring::Orientation orientation = authoring::takeOrientation(bare);
    const auto isNamed = [](const std::string& wanted) {
      return [&wanted](const Task& task) { return task.name == wanted; };
    };
    auto found = std::find_if(tasks_.begin(), tasks_.end(), isNamed(name));
    if (found != tasks_.end()) {
      submission.variant = std::max(submission.variant, 1);
    } else if (found = std::find_if(tasks_.begin(), tasks_.end(), isNamed(bare)); found != tasks_.end()) {
      submission.variant = (orientation.mirrored ? 4 : 0) + orientation.quarterTurns + 1;
    } else {
      found = std::find_if(tasks_.begin(), tasks_.end(), [&bare](const Task& task) {
        std::string own = task.name;
        authoring::takeOrientation(own);
        return own == bare;
      });
    }
    if (found != tasks_.end()) submission.task = static_cast<std::size_t>(found - tasks_.begin());
    return found != tasks_.end();
  }

  void push(Submission submission, std::optional<std::size_t> task, Enclosure enclosure) {
    submission.task = task;
    submission.enclosed = std::make_shared<const Enclosure>(std::move(enclosure));
    opened_.push_back(std::move(submission));
  }

  const std::vector<Task>& tasks_;
  const homework::Handout* handout_;
  std::vector<Submission> opened_;
  bool foundAny_ = false;
};

/// Gives one spelling to each pupil: the class list's, or else the first that is met.
void settlePupils(Roster& roster, const homework::Handout* handout) {
  std::map<std::string, std::string> spellingByKey;
  std::map<std::string, std::string> spellings;
  const auto spelling = [&](const std::string& name) {
    const auto [entry, isNew] = spellings.try_emplace(name);
    if (isNew) {
      const std::string listed = handout != nullptr ? homework::dealTo(*handout, name, std::nullopt).name : name;
      entry->second = spellingByKey.try_emplace(pupilKey(listed), listed).first->second;
    }
    return entry->second;
  };
  std::map<std::string, int> chosen;
  for (Submission& submission : roster.submissions) {
    submission.pupil = spelling(submission.pupil);
    if (submission.variant > 0) chosen.try_emplace(submission.pupil, submission.variant);
  }
  for (std::string& owner : roster.owners) {
    if (!owner.empty()) owner = spelling(owner);
  }
  if (handout == nullptr) return;
  for (Submission& submission : roster.submissions) {
    // The page dealt by the name that was typed into it, which need not be the one that Moodle knows.
    const Enclosure* enclosed = submission.enclosed.get();
    const bool byOwnName = enclosed != nullptr && !enclosed->signedAs.empty() && !enclosed->isAnothers;
    const int claimed = submission.variant > 0 ? submission.variant : chosen[submission.pupil];
    submission.variant = homework::dealTo(*handout, byOwnName ? enclosed->signedAs : submission.pupil, claimed).variant;
  }
}

}  // namespace

void openEnclosures(Roster& roster, const std::vector<Task>& tasks, const homework::Handout* handout) {
  EnclosureOpener opener(tasks, handout);
  for (Submission& submission : roster.submissions) {
    const OwnPage page = ownPageOf(submission);
    if (page != OwnPage::None && isNamedAfterTitle(submission, handout)) {
      roster.skip(*submission.file, msg::kSkippedCompanion);
    } else if (page == OwnPage::Assignment) {
      opener.addReturnedPage(std::move(submission));
    } else {
      opener.add(std::move(submission));
    }
  }
  roster.submissions = opener.take();
  if (!opener.foundAny() && handout == nullptr) return;
  settlePupils(roster, handout);
  roster.sort();
}

std::optional<std::string> otherAssignmentIn(const Message& reason) {
  if (!reason.is(msg::kHandInForeign)) return std::nullopt;
  return std::get<std::string>(reason.facts().back().value);
}

std::vector<ClaimedAssignment> assignmentsClaimedIn(const FileSet& files) {
  std::map<std::string, ClaimedAssignment> byId;
  for (const InputFile& file : files.files()) {
    for (const homework::Received& received : receivedIn(file)) {
      if (received.fault || received.assignment.empty()) continue;
      ++byId.try_emplace(received.assignment, ClaimedAssignment{received.assignment, received.title})
            .first->second.count;
    }
  }
  std::vector<ClaimedAssignment> claimed;
  claimed.reserve(byId.size());
  for (auto& [id, assignment] : byId) claimed.push_back(std::move(assignment));
  std::stable_sort(claimed.begin(), claimed.end(), [](const auto& a, const auto& b) { return a.count > b.count; });
  return claimed;
}

}  // namespace kletka::grading
