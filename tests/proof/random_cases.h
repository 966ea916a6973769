#pragma once

#include <cstdint>
#include <string>

namespace kletka::proof {

/// The texts of a task file and of an answer to it.
struct Case {
  std::string task;
  std::string program;
};

/// A random program in a random room, a random route with its solution, or a library task with its solution.
/// Most solutions come mutated.
Case randomCase(std::uint64_t seed);

/// A program whose loops look at the paint of their own earlier passes, which `randomCase` seldom makes.
Case paintReadingCase(std::uint64_t seed);

/// A walk along a corridor with paint at the start, patterns, a finish area or a number to print; often mutated.
Case richGoalCase(std::uint64_t seed);

}  // namespace kletka::proof
