#pragma once

#include <string>
#include <vector>

#include "base/random.h"
#include "world/geometry.h"

namespace kletka::proof {

std::string moveWord(Side side);
std::string sideWord(Side side);

/// Writes random pieces of one program. They use the globals v1, v2, v3, f1, f2 and t1, and helper algorithms.
class RandomCode {
 public:
  /// `wildness`, from 0 to 100, is how often a piece may crash, fail or paint.
  RandomCode(Random& random, int wildness) : random_(random), wildness_(wildness) {}

  std::string block(int depth);
  std::string statement(int depth);

  /// `нц пока condition`, written in one of many ways.
  std::string whileLoop(const std::string& condition, const std::string& body);
  /// `нц count раз`, likewise.
  std::string timesLoop(const std::string& count, const std::string& body);

  /// A new global цел that nothing else uses.
  std::string newCounter();

  /// `program` with the globals and the helpers that the pieces need.
  std::string completed(const std::string& program);

 private:
  bool chance(int percent) { return random_.between(0, 99) < percent; }
  std::string number(int low, int high);
  std::string variable();
  std::string flag();
  std::string text();
  Side side();
  std::string sensor();
  std::string integer(int depth);
  std::string truth(int depth);
  std::string action();
  std::string assignment();
  std::string rarity();
  std::string choice(int depth);
  std::string loop(int depth);
  std::string procedureCall(int depth);
  std::string helper(const std::string& type, const std::string& parameters, const std::string& body);

  Random& random_;
  int wildness_;
  int counters_ = 0;
  std::vector<std::string> helpers_;
};

}  // namespace kletka::proof
