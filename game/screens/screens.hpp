#pragma once

#include "game/menu/menu_view.hpp"
#include "game/play/playthrough.hpp"
#include "game/screens/settings_screens.hpp"

namespace leapwright {

using Campaigns = std::vector<std::unique_ptr<Campaign>>;

/// The game's screens and the ways between them: title, packs, levels, play, pause and finish.
class Screens : public QObject {
    Q_OBJECT

public:
    /// There is at least one campaign.
    Screens(Campaigns campaigns, MenuView& menu, Playthrough& play, SettingsScreens& settings);

    QString title() const { return campaigns_.size() > 1 ? "Leapwright" : campaign_->title(); }
    /// The title or, for a lone level, the level itself.
    void begin();
    void showLevels();
    /// For a designer who tries their own pack.
    void openAllLevels() { allOpen_ = true; }

signals:
    void quitChosen();

private:
    void showTitle(const QString& focus = {});
    void showPacks();
    void showPause();
    void showFinish();
    void openMenu(MenuView::Builder builder);
    void leaveMenu();
    void stillDemonstration();
    void followSession(PlaySession::State state);
    void afterFinish();
    void enter(const Result<>& entered);
    void retry();
    void reportSave(const Result<>& saved, const QString& notice);
    void reportDamage();

    MenuItem packCard(Campaign& campaign);
    MenuItem levelCard(std::size_t level);
    QString summaryOfPack() const;

    Campaigns campaigns_;
    Campaign* campaign_;
    MenuView& menu_;
    Playthrough& play_;
    SettingsScreens& settings_;
    /// Lets the hero cheer, and keeps a late press of jump from choosing something.
    QTimer finishDelay_;
    bool allOpen_ = false;
};

} // namespace leapwright
