#include "game/screens/screens.hpp"

#include "core/formats/io/paths.hpp"
#include "game/screens/result_tables.hpp"

#include <algorithm>

namespace leapwright {

Screens::Screens(Campaigns campaigns, MenuView& menu, Playthrough& play, SettingsScreens& settings)
    : campaigns_(std::move(campaigns)), campaign_(campaigns_.front().get()), menu_(menu), play_(play),
      settings_(settings) {
    finishDelay_.setSingleShot(true);
    finishDelay_.setInterval(700);
    connect(&finishDelay_, &QTimer::timeout, this, &Screens::afterFinish);
    connect(&play_.session(), &PlaySession::stateChanged, this, &Screens::followSession);
    connect(&play_, &Playthrough::finished, this, [this] { reportSave(play_.outcome().saved, {}); });
    for (const auto& campaign : campaigns_) {
        connect(&campaign->survey(), &PackSurvey::changed, &menu_, &MenuView::refresh);
    }
}

void Screens::begin() {
    showTitle();
    if (campaigns_.size() == 1 && campaign_->isLoneLevel() && menu_.notice().isEmpty()) {
        enter(play_.play(*campaign_, 0));
    }
}

void Screens::showTitle(const QString& focus) {
    play_.demonstrate(*campaigns_.front());
    openMenu([this, focus] {
        const bool several = campaigns_.size() > 1;
        const auto unfinished = std::ranges::find_if(
            campaigns_, [](const auto& campaign) { return campaign->finishedCount() < campaign->size(); });
        Campaign* const next = (unfinished != campaigns_.end() ? *unfinished : campaigns_.front()).get();
        const bool begun = next != campaigns_.front().get() || next->levelToContinue() > 0;
        const auto play = [this, next] {
            campaign_ = next;
            enter(play_.play(*next, next->levelToContinue()));
        };
        return MenuPage{
            .id = "title",
            .layout = MenuPage::Layout::Title,
            .heading = title(),
            .subheading = several ? tr("Run, leap, and race your own ghost")
                                  : QString::fromStdString(campaign_->pack().description),
            .items = {{"play", begun ? tr("Continue") : tr("Play"), play},
                      {"levels", tr("Levels"), [this, several] { several ? showPacks() : showLevels(); }},
                      {"settings", tr("Settings"), [this] { settings_.show([this] { showTitle("settings"); }); }},
                      {"quit", tr("Quit"), [this] { emit quitChosen(); }}},
            .firstFocus = focus};
    });
}

void Screens::showPause() {
    openMenu([this] {
        const auto resume = [this] {
            leaveMenu();
            play_.session().setPaused(false);
        };
        const auto again = [this] { retry(); };
        return MenuPage{
            .id = "pause",
            .heading = tr("Paused"),
            .subheading = play_.levelName(),
            .items = {{"resume", tr("Resume"), resume},
                      {"retry", tr("Retry"), again},
                      {"settings", tr("Settings"), [this] { settings_.show([this] { showPause(); }); }},
                      {"levels", play_.speedrun() ? tr("Give up the run") : tr("Levels"), [this] { showLevels(); }},
                      {"quit", tr("Quit"), [this] { emit quitChosen(); }}},
            .back = resume,
            .resume = resume,
            .retry = again};
    });
}

void Screens::showFinish() {
    openMenu([this] {
        const auto& speedrun = play_.speedrun();
        MenuPage page = speedrun ? ResultTables::of(*speedrun) : ResultTables::of(play_.outcome(), play_.levelName());
        page.back = [this] { showLevels(); };
        page.retry = [this] { play_.speedrun() ? enter(play_.beginSpeedrun(*campaign_)) : retry(); };
        if (play_.hasNext()) {
            page.items.push_back({"next", tr("Next level"), [this] { enter(play_.playNext()); }});
        } else if (campaigns_.size() > 1) {
            page.items.push_back({"packs", tr("More packs"), [this] { showPacks(); }});
        }
        if (!speedrun && !play_.hasNext() && campaign_->size() > 1 && campaign_->finishedCount() == campaign_->size()) {
            page.heading = tr("Pack complete!");
        }
        page.items.push_back({"retry", tr("Play again"), page.retry});
        page.items.push_back({"levels", tr("Levels"), page.back});
        return page;
    });
}

void Screens::openMenu(MenuView::Builder builder) {
    play_.session().setInputEnabled(false);
    menu_.open(std::move(builder));
    reportDamage();
}

void Screens::leaveMenu() {
    menu_.dismiss();
    play_.session().setInputEnabled(true);
}

/// A gallery hides the level, so nothing needs to move behind it.
void Screens::stillDemonstration() {
    if (!play_.isPlaying()) {
        play_.session().setPaused(true);
    }
}

void Screens::followSession(PlaySession::State state) {
    finishDelay_.stop();
    if (state == PlaySession::State::Finished) {
        finishDelay_.start();
    } else if (state == PlaySession::State::Paused && play_.isPlaying() && menu_.isHidden()) {
        showPause();
    }
}

void Screens::afterFinish() {
    if (!play_.isPlaying()) {
        play_.demonstrate(*campaigns_.front());
    } else if (play_.speedrun() && play_.hasNext()) {
        enter(play_.playNext());
        play_.session().setPaused(!menu_.isActiveWindow());
    } else {
        showFinish();
    }
}

void Screens::enter(const Result<>& entered) {
    if (entered) {
        leaveMenu();
        return;
    }
    showLevels();
    menu_.showNotice(tr("The level cannot be opened. %1").arg(QString::fromStdString(entered.error().message())));
}

void Screens::retry() {
    leaveMenu();
    play_.session().restart();
}

void Screens::reportDamage() {
    QStringList messages;
    for (const auto& campaign : campaigns_) {
        if (const auto damage = campaign->store().takeDamage()) {
            const QString outcome =
                damage->keptAs.empty()
                    ? tr("The file is left as it is, and nothing will be saved over it.")
                    : tr("The file is kept as %1.").arg(QString::fromStdString(utf8Of(damage->keptAs)));
            messages.append(tr("Your progress in %1 could not be read: %2.\n%3")
                                .arg(campaign->title(), QString::fromStdString(damage->fault.cause), outcome));
        }
    }
    if (!messages.isEmpty()) {
        menu_.showNotice(messages.join('\n'));
    }
}

} // namespace leapwright
