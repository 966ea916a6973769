#include "verifier/chain/steps.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdlib>
#include <iterator>
#include <limits>
#include <set>

#include "verifier/chain/messages.h"

namespace kletka::chain {

/// All that the rest of a run takes from the slots at the beginning of a visit.
struct Handover {
  Needs needs;
  std::vector<Form> compared;  ///< In order.
  std::vector<int> parents;    ///< For each of those, the one of the previous visit that it follows, or -1.
  std::set<Form, FormOrder> summed;
  Form printed;
};

namespace {

/// More forms than this at one crossing mean that new ones keep coming.
constexpr std::size_t kMaxForms = 48;
constexpr std::int64_t kPulledFormWork = 10;

int placeAmong(const std::vector<Form>& forms, const Form& form) {
  return static_cast<int>(std::lower_bound(forms.begin(), forms.end(), form, FormOrder()) - forms.begin());
}

void appendForm(const Form& form, Key& key) {
  key.push_back(std::ssize(form.terms()));
  for (const auto& [slot, factor] : form.terms()) key.insert(key.end(), {slot, factor});
}

/// The machine's state as far as the rest of the run depends on it, without the values of compared forms.
Key stateOf(const Visit& visit, const Handover& handover) {
  Key key{std::ssize(visit.control), std::ssize(handover.needs.bySlot()), std::ssize(handover.compared)};
  key.insert(key.end(), visit.control.begin(), visit.control.end());
  for (const auto& [slot, modulus] : handover.needs.bySlot()) {
    const library::Slot value = visit.slotAt(slot);
    const bool isWhole = modulus == Needs::kExact || !value.isSet();
    key.insert(key.end(),
               {slot, modulus,
                isWhole ? static_cast<std::int64_t>(value.bits()) : (value.asInt() % modulus + modulus) % modulus});
  }
  for (const Form& form : handover.compared) appendForm(form, key);
  appendForm(handover.printed, key);
  for (const Form& form : handover.summed) appendForm(form, key);
  return key;
}

}  // namespace

/// Takes one run apart into a step for each strip. Cut number `c` lies before place `c`.
class StepTable::Lesson {
 public:
  Lesson(StepTable& table, const StripRow& row, const Trace& trace)
      : table_(table),
        effort_(table.effort_),
        row_(row),
        trace_(trace),
        handovers_(trace.visits.size()),
        cuts_(row.size() + 1),
        steps_(row.size()),
        gains_(row.size()) {}

  void teach(const std::vector<int>& strips, const Failure* slip) {
    for (std::size_t visit = trace_.visits.size(); visit-- > 0;) handBack(visit);
    recordOverhang();
    recordContacts();
    if (slip) recordSlip(*slip);
    recordOutput();

    int history = kOutside;
    for (int place = 0; place < row_.size(); ++place) {
      Step& step = steps_[place];
      step.guards.resize(cuts_[place].counters.size());
      step.history = table_.histories_.numberOf(std::move(cuts_[place + 1].history));
      std::vector<Step>& known = table_.steps_[{std::exchange(history, step.history), strips[place]}];
      effort_.spend(std::ssize(known));
      if (std::find(known.begin(), known.end(), step) == known.end()) known.push_back(std::move(step));
      table_.largestGain_ = std::max(table_.largestGain_, gains_[place]);
    }
  }

 private:
  struct Cut {
    Key history;
    std::vector<std::int64_t> counters;  ///< Their values in this run.
    int lastVisit = -1;                  ///< The one that began with the latest move forwards over the cut.
    int firstOfLast = 0;                 ///< The first of that move's counters.
  };

  /// Works out a visit's handover from the next one's.
  void handBack(std::size_t index) {
    const Visit& visit = trace_.visits[index];
    Handover& handover = handovers_[index];
    handover.needs = visit.needs;
    handover.printed = visit.printed.value_or(Form());
    std::set<Form, FormOrder> compared;
    for (const auto& [form, slack] : visit.guards) compared.insert(form);
    std::int64_t gain = 0;
    for (const auto& [form, added] : visit.sums) {
      handover.summed.insert(form);
      gain = std::max(gain, added);
    }

    std::vector<Form> parents;
    if (index + 1 < trace_.visits.size()) {
      const Handover& later = handovers_[index + 1];
      for (const auto& [slot, modulus] : later.needs.bySlot())
        handover.needs.add(visit.pulledBack(Form::of(slot)), modulus);
      for (const Form& form : later.compared) compared.insert(parents.emplace_back(visit.pulledBack(form)));
      for (const Form& form : later.summed) {
        const Form& earlier = *handover.summed.insert(visit.pulledBack(form)).first;
        gain = std::max(gain, std::abs(trace_.visits[index + 1].valueOf(form) - visit.valueOf(earlier)));
        table_.assumesNoOverflow_ = table_.assumesNoOverflow_ || !later.needs.fix(form);
      }
      handover.printed = handover.printed + visit.pulledBack(later.printed);
    }
    compared.erase(Form());
    handover.summed.erase(Form());
    handover.compared.assign(compared.begin(), compared.end());
    for (const Form& form : parents) {
      handovers_[index + 1].parents.push_back(form.isConstant() ? -1 : placeAmong(handover.compared, form));
    }
    gains_[visit.place] = task::cappedSum(gains_[visit.place], gain);
    const std::size_t forms = compared.size() + handover.summed.size();
    if (forms > kMaxForms) effort_.giveUp();
    effort_.spend(static_cast<std::int64_t>(forms + handover.needs.bySlot().size()) * kPulledFormWork);
  }

  /// A history begins with what the strips on each side of the cut draw on the other.
  void recordOverhang() {
    std::vector<std::set<std::array<std::int64_t, 4>>> overhang(cuts_.size());
    int startsIn = 0;
    for (int place = 0; place < row_.size(); ++place) {
      const Strip& strip = *row_[place].strip;
      const auto isStart = [](const MarkedRect& each) { return each.mark == Mark::Start; };
      if (std::any_of(strip.marks.begin(), strip.marks.end(), isStart)) startsIn = place;
      for (const auto& [mark, local] : strip.overhang) {
        const Cell cell = row_[place].origin + local;
        const int owner = row_.ownerOf(cell);
        const int beside = isWall(mark) ? row_.ownerOf(neighbour(cell, sideOf(mark))) : owner;
        requireTrunk(owner);
        requireTrunk(beside);
        for (int cut = std::min({place, owner, beside}) + 1; cut <= std::max({place, owner, beside}); ++cut) {
          const Cell at = cell - row_.anchorOf(cut);
          overhang[cut].insert({place < cut ? 1 : 0, static_cast<std::int64_t>(mark), at.x, at.y});
          effort_.spend(kPulledFormWork);
        }
      }
    }
    for (int cut = 1; cut < row_.size(); ++cut) {
      Key& history = cuts_[cut].history;
      history = {startsIn < cut ? 1 : 0, std::ssize(overhang[cut])};
      for (const auto& mark : overhang[cut]) history.insert(history.end(), mark.begin(), mark.end());
    }
  }

  /// From the side, a branch looks different at every length.
  void requireTrunk(int place) const {
    if (!row_.isInBranch(place)) return;
    const int piece = table_.cutting_.variants[row_[place].strip->variant].least.piece;
    throw GiveUp{{Message(msg::kChainProofBesideBranch, {{"name", table_.family_.chain().pieces[piece].name}})}};
  }

  void recordContacts() {
    int visit = 0;
    for (const Contact& contact : trace_.contacts) {
      const bool isInner = row_[contact.from].trunk == row_[contact.to].trunk;
      if (!isInner) {
        requireTrunk(contact.from);
        requireTrunk(contact.to);
      }
      const bool moves = contact.kind == Contact::Kind::Move;
      const bool isForwards = contact.from < contact.to;
      if (moves) ++visit;
      const int state = moves ? table_.states_.numberOf(stateOf(trace_.visits[visit], handovers_[visit])) : -1;
      for (int cut = std::min(contact.from, contact.to) + 1; cut <= std::max(contact.from, contact.to); ++cut) {
        Cell at = contact.cell - row_.anchorOf(cut);
        // How far along its branch a cut lies is just what must not matter.
        if (isInner) (isLeftOrRight(contact.side) ? at.x : at.y) = kFar;
        const auto kind = static_cast<std::int64_t>(contact.kind) * 8 + static_cast<std::int64_t>(contact.side) * 2 +
                          (isForwards ? 1 : 0);
        cuts_[cut].history.insert(cuts_[cut].history.end(), {kind, at.x, at.y, state});
        effort_.spend(kPulledFormWork);
        if (moves && isForwards) carryForwards(visit, cut);
        if (moves && !isForwards) carryBack(visit, cut);
      }
      if (moves) recordGuards(visit);
    }
  }

  std::int64_t valueOf(int visit, int form) const {
    return trace_.visits[visit].valueOf(handovers_[visit].compared[form]);
  }

  /// A compared form of a visit, in terms of the counters that last went forwards over `cut`.
  Carried sourceOf(int visit, int form, const Cut& cut) {
    const std::int64_t value = valueOf(visit, form);
    if (cut.lastVisit < 0) return {Carried::kNoCounter, value};
    effort_.spend(1 + (visit - cut.lastVisit) / 4);
    for (; visit > cut.lastVisit && form >= 0; --visit) form = handovers_[visit].parents[form];
    if (form < 0) return {Carried::kNoCounter, value};
    return {cut.firstOfLast + form, value - cut.counters[cut.firstOfLast + form]};
  }

  void carryForwards(int visit, int number) {
    Cut& cut = cuts_[number];
    cut.lastVisit = visit;
    cut.firstOfLast = static_cast<int>(cut.counters.size());
    for (int form = 0; form < std::ssize(handovers_[visit].compared); ++form) {
      cut.counters.push_back(valueOf(visit, form));
      steps_[number - 1].counters.push_back(sourceOf(visit, form, cuts_[number - 1]));
    }
  }

  /// What comes back is part of the history, but only as a difference from what went forwards.
  void carryBack(int visit, int number) {
    Cut& cut = cuts_[number];
    for (int form = 0; form < std::ssize(handovers_[visit].compared); ++form) {
      const Carried source = sourceOf(visit, form, cut);
      cut.history.insert(cut.history.end(), {source.counter, source.added});
    }
  }

  void recordGuards(int visit) {
    const int place = trace_.visits[visit].place;
    const Cut& cut = cuts_[place];
    std::vector<Bracket>& guards = steps_[place].guards;
    guards.resize(cut.counters.size());
    for (const auto& [form, slack] : trace_.visits[visit].guards) {
      const int counter = sourceOf(visit, placeAmong(handovers_[visit].compared, form), cut).counter;
      if (counter == Carried::kNoCounter) continue;
      const Bracket allowed = slack.shifted(cut.counters[counter]);
      guards[counter] = {std::max(guards[counter].low, allowed.low), std::min(guards[counter].high, allowed.high)};
    }
  }

  void recordSlip(const Failure& slip) {
    for (const Rect& cells : slip.extra) forEachCell(cells, [&](Cell cell) { ++steps_[row_.ownerOf(cell)].extra; });
    for (const Rect& cells : slip.missing) forEachCell(cells, [&](Cell cell) { ++steps_[row_.ownerOf(cell)].missed; });
  }

  /// A visit's share of the answer is what it adds to the form that is printed in the end. An answer that was not
  /// printed from a цел is all the last visit's. Either way it was right in this run.
  void recordOutput() {
    std::int64_t right = 0;
    for (int place = 0; place < row_.size(); ++place) {
      right += row_[place].strip->output;
      steps_[place].surplus -= row_[place].strip->output;
    }
    if (trace_.answer.value_or(right) != right) throw GiveUp{{msg::kChainProofOutput}};
    std::int64_t before = 0;
    for (std::size_t index = 0; index < trace_.visits.size(); ++index) {
      const Visit& visit = trace_.visits[index];
      const bool ends = visit.printed || index + 1 == trace_.visits.size();
      const std::int64_t after = ends ? right : trace_.visits[index + 1].valueOf(handovers_[index + 1].printed);
      steps_[visit.place].surplus += after - std::exchange(before, after);
      if (ends) break;
    }
  }

  StepTable& table_;
  Effort& effort_;
  const StripRow& row_;
  const Trace& trace_;
  std::vector<Handover> handovers_;
  std::vector<Cut> cuts_;
  std::vector<Step> steps_;
  std::vector<std::int64_t> gains_;  ///< For each place, the most that its visits add to any sum.
};

StepTable::StepTable(const ChainFamily& family, const Cutting& cutting, Effort& effort)
    : family_(family), cutting_(cutting), effort_(effort) {
  histories_.numberOf({});
  for (const Variant& variant : cutting.variants) {
    modestStrips_ = std::max(modestStrips_, (variant.lastStrip - variant.firstStrip + 1) * kModestLength + 2);
  }
}

// Every sum is what the visits before it have added, so the gains bound it on any field that can be spelt.
void StepTable::learn(const std::vector<int>& strips, const StripRow& row, const Trace& trace, const Failure* slip) {
  Lesson(*this, row, trace).teach(strips, slip);
  if (assumesNoOverflow_ && largestGain_ >= std::numeric_limits<std::int32_t>::max() / modestStrips_) effort_.giveUp();
}

std::span<const Step> StepTable::stepsFrom(std::int64_t history, int strip) const {
  const auto found = steps_.find({history, strip});
  return found == steps_.end() ? std::span<const Step>() : found->second;
}

}  // namespace kletka::chain
