#pragma once

#include "game/menu/menu_page.hpp"
#include "game/play/playthrough.hpp"

namespace leapwright {

/// The heading, the subheading and the table of the page after a finish.
class ResultTables {
    Q_DECLARE_TR_FUNCTIONS(ResultTables)

public:
    static MenuPage of(const Outcome& outcome, const QString& levelName);
    static MenuPage of(const Speedrun& speedrun);
};

} // namespace leapwright
