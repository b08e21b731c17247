#pragma once

#include "core/check/census.hpp"

// Faults that show without any search. A new check is one function here, and one line in design.cpp.

namespace leapwright {

struct Inspection {
    const World& world;
    const Census& census;
    const Meter& meter;
    std::vector<Problem> problems;
};

void inspectStart(Inspection& inspection);
void inspectGoals(Inspection& inspection);
void inspectLinks(Inspection& inspection);
void inspectPlaces(Inspection& inspection);

std::vector<Problem> designProblems(const World& world, const Census& census, const Meter& meter);

/// A fix that moves an object by an offset.
QuickFix moveFix(std::string title, ObjectId id, Vec2 by);

} // namespace leapwright
