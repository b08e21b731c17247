// The screens that choose a pack and a level.

#include "game/play/time_text.hpp"
#include "game/screens/screens.hpp"

namespace leapwright {

void Screens::showPacks() {
    stillDemonstration();
    for (const auto& campaign : campaigns_) {
        campaign->survey().survey({.levels = {campaign->pack().levels.front()}, .tuning = campaign->pack().tuning});
    }
    openMenu([this] {
        MenuPage page{.id = "packs",
                      .layout = MenuPage::Layout::Gallery,
                      .heading = tr("Choose a pack"),
                      .firstFocus = "pack " + campaign_->title(),
                      .back = [this] { showTitle("levels"); }};
        for (const auto& campaign : campaigns_) {
            page.items.push_back(packCard(*campaign));
        }
        page.items.push_back({"back", tr("Back"), page.back});
        return page;
    });
}

MenuItem Screens::packCard(Campaign& campaign) {
    const LevelSummary* first = campaign.summaryOf(0);
    const std::size_t finished = campaign.finishedCount();
    const auto choose = [this, &campaign] {
        campaign_ = &campaign;
        showLevels();
    };
    return {.id = "pack " + campaign.title(),
            .text = campaign.title(),
            .choose = choose,
            .card = MenuCard{.picture = first != nullptr ? first->thumbnail : QImage(),
                             .detail = QString::fromStdString(campaign.pack().description),
                             .figure = QString("%1 / %2").arg(finished).arg(campaign.size()),
                             .finished = finished == campaign.size()}};
}

void Screens::showLevels() {
    stillDemonstration();
    campaign_->survey().survey(campaign_->pack());
    openMenu([this] {
        MenuPage page{.id = "levels",
                      .layout = MenuPage::Layout::Gallery,
                      .heading = campaign_->title(),
                      .subheading = summaryOfPack(),
                      .firstFocus = QString("level %1").arg(campaign_->levelToContinue() + 1),
                      .back = [this] { campaigns_.size() > 1 ? showPacks() : showTitle("levels"); }};
        for (std::size_t level = 0; level < campaign_->size(); ++level) {
            page.items.push_back(levelCard(level));
        }
        page.items.push_back({"back", tr("Back"), page.back});
        if (campaign_->size() > 1) {
            page.items.push_back(
                {"speedrun", tr("Speedrun the pack"), [this] { enter(play_.beginSpeedrun(*campaign_)); }});
        }
        if (!campaign_->progress().empty()) {
            page.items.push_back({"wipe", tr("Wipe progress"), [this] {
                                      reportSave(campaign_->store().wipe(),
                                                 tr("Progress wiped. “Undo wipe” brings it back at any time."));
                                  }});
        }
        if (campaign_->store().canUndoWipe()) {
            page.items.push_back({"undoWipe", tr("Undo wipe"),
                                  [this] { reportSave(campaign_->store().undoWipe(), tr("Your progress is back.")); }});
        }
        return page;
    });
}

MenuItem Screens::levelCard(std::size_t level) {
    const LevelSummary* summary = campaign_->summaryOf(level);
    const LevelResult* result = campaign_->resultOf(level);
    MenuCard card{.finished = result != nullptr};
    if (summary != nullptr) {
        const int coins = std::min(result != nullptr ? result->coins : 0, summary->coins);
        const TimedRun* best = campaign_->progress().bestFor(campaign_->keyOf(level), summary->fingerprint);
        card.picture = summary->thumbnail;
        card.perfect = coins == summary->coins;
        card.figure = best != nullptr ? clockText(best->seconds()) : QString();
        if (!summary->fault.isEmpty()) {
            card.detail = tr("Cannot be opened");
        } else if (summary->coins > 0) {
            card.detail = tr("%1 / %2 coins").arg(coins).arg(summary->coins);
        }
    }
    return {.id = QString("level %1").arg(level + 1),
            .text = QString("%1 · %2").arg(level + 1).arg(summary != nullptr ? summary->name : QString()),
            .choose = [this, level] { enter(play_.play(*campaign_, level)); },
            .card = card,
            .locked = !allOpen_ && !settings_.settings().allLevelsOpen && !campaign_->isOpen(level)};
}

QString Screens::summaryOfPack() const {
    const QString finished = tr("%1 of %2 finished").arg(campaign_->finishedCount()).arg(campaign_->size());
    std::vector<std::uint64_t> fingerprints;
    for (std::size_t level = 0; level < campaign_->size(); ++level) {
        const LevelSummary* summary = campaign_->summaryOf(level);
        fingerprints.push_back(summary != nullptr ? summary->fingerprint : 0);
    }
    const auto best = campaign_->progress().speedrunFor(fingerprints);
    return best.empty() ? finished : tr("%1 · best speedrun %2").arg(finished, clockText(totalSeconds(best)));
}

void Screens::reportSave(const Result<>& saved, const QString& notice) {
    menu_.showNotice(
        saved ? notice
              : tr("Your progress could not be saved. %1").arg(QString::fromStdString(saved.error().message())));
    reportDamage();
}

} // namespace leapwright
