#include "game/screens/settings_screens.hpp"

#include "editor/view/input/bindings_editor.hpp"
#include "game/menu/framed_panel.hpp"

#include <algorithm>

namespace leapwright {

void SettingsScreens::show(std::function<void()> back) {
    back_ = std::move(back);
    showGeneral();
}

void SettingsScreens::toggleFullScreen() {
    settings_.fullScreen = !settings_.fullScreen;
    commit();
    menu_.refresh();
}

void SettingsScreens::showGeneral(const QString& focus) {
    menu_.open([this, focus] {
        PlaySettings& play = settings_.play;
        const auto setVolume = [&play](int percent) {
            play.volume = percent / 100.0;
            play.muted = false;
        };
        return MenuPage{
            .id = "settings",
            .heading = tr("Settings"),
            .items = {percentItem("volume", tr("Volume"), play.muted ? 0 : qRound(play.volume * 100), 0, setVolume),
                      flagItem("music", tr("Music"), play.music),
                      flagItem("fullScreen", tr("Full screen"), settings_.fullScreen),
                      flagItem("reducedMotion", tr("Reduced motion"), play.reducedMotion),
                      flagItem("timer", tr("Timer and splits"), settings_.timer),
                      flagItem("ghost", tr("Ghost of your best run"), settings_.ghost),
                      {"assists", tr("Assists"), [this] { showAssists(); }},
                      {"controls", tr("Controls"), [this] { showControls(); }},
                      {"back", tr("Back"), back_}},
            .firstFocus = focus,
            .back = back_};
    });
}

void SettingsScreens::showAssists() {
    menu_.open([this] {
        const auto back = [this] { showGeneral("assists"); };
        return MenuPage{.id = "assists",
                        .heading = tr("Assists"),
                        .subheading = tr("Below 100 %, finishes count but set no times."),
                        .items = {percentItem("speed", tr("Game speed"), settings_.speedPercent, 50,
                                              [this](int percent) { settings_.speedPercent = percent; }),
                                  percentItem("sight", tr("Watchers' sight"), settings_.sightPercent, 50,
                                              [this](int percent) { settings_.sightPercent = percent; }),
                                  flagItem("allOpen", tr("All levels open"), settings_.allLevelsOpen),
                                  {"back", tr("Back"), back}},
                        .back = back};
    });
}

void SettingsScreens::showControls() {
    auto* editor = new BindingsEditor(settings_.play.bindings);
    connect(editor, &BindingsEditor::changed, this, [this](const Bindings& bindings) {
        settings_.play.bindings = bindings;
        commit();
    });
    const auto page = [this] {
        const auto back = [this] { showGeneral("controls"); };
        return MenuPage{.id = "controls",
                        .layout = MenuPage::Layout::Frame,
                        .heading = tr("Controls"),

                        .items = {{"back", tr("Back"), back}},
                        .back = back};
    };
    menu_.open(page, new FramedPanel(editor, [editor] { return editor->isCapturing(); }));
}

MenuItem SettingsScreens::flagItem(const QString& id, const QString& text, bool& flag) {
    return {.id = id, .text = text, .value = flag ? tr("On") : tr("Off"), .adjust = [this, &flag](int) {
                flag = !flag;
                commit();
            }};
}

MenuItem SettingsScreens::percentItem(const QString& id, const QString& text, int percent, int least,
                                      std::function<void(int)> set) {
    const auto adjust = [this, percent, least, set = std::move(set)](int step) {
        const bool goesRound = step == 0 && percent == 100;
        set(goesRound ? least : std::clamp(percent + (step < 0 ? -10 : 10), least, 100));
        commit();
    };
    return {.id = id, .text = text, .value = tr("%1 %").arg(percent), .adjust = adjust};
}

void SettingsScreens::commit() {
    settings_.save();
    emit changed();
}

} // namespace leapwright
