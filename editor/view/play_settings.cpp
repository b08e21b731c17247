#include "editor/view/play_settings.hpp"

#include <QSettings>

#include <algorithm>

namespace leapwright {
namespace {

/// Each binding is "input=control", by their numbers.
template <class Input>
QString textOfBindings(const std::map<Input, Control>& map) {
    QStringList pairs;
    for (const auto& [input, control] : map) {
        pairs.append(QString("%1=%2").arg(static_cast<int>(input)).arg(static_cast<int>(control)));
    }
    return pairs.join(' ');
}

template <class Input>
void readBindings(const QVariant& saved, Input highest, std::map<Input, Control>& map) {
    if (!saved.isValid()) {
        return;
    }
    map.clear();
    for (const QString& pair : saved.toString().split(' ', Qt::SkipEmptyParts)) {
        const uint input = pair.section('=', 0, 0).toUInt();
        const uint control = pair.section('=', 1).toUInt();
        if (input <= static_cast<uint>(highest) && control < allControls.size()) {
            map[static_cast<Input>(input)] = allControls[control];
        }
    }
}

} // namespace

PlaySettings PlaySettings::load(const QSettings& settings) {
    PlaySettings loaded;
    loaded.volume = std::clamp(settings.value("play/volume", loaded.volume).toDouble(), 0.0, 1.0);
    loaded.muted = settings.value("play/muted", loaded.muted).toBool();
    loaded.music = settings.value("play/music", loaded.music).toBool();
    loaded.reducedMotion = settings.value("play/reduced_motion", loaded.reducedMotion).toBool();
    loaded.deadZone = std::clamp(settings.value("play/dead_zone", loaded.deadZone).toDouble(), 0.05, 0.95);
    readBindings(settings.value("play/keys"), Qt::Key_unknown, loaded.bindings.keys);
    readBindings(settings.value("play/buttons"), PadButton::StickRight, loaded.bindings.buttons);
    return loaded;
}

void PlaySettings::save(QSettings& settings) const {
    settings.setValue("play/volume", volume);
    settings.setValue("play/muted", muted);
    settings.setValue("play/music", music);
    settings.setValue("play/reduced_motion", reducedMotion);
    settings.setValue("play/dead_zone", deadZone);
    settings.setValue("play/keys", textOfBindings(bindings.keys));
    settings.setValue("play/buttons", textOfBindings(bindings.buttons));
}

} // namespace leapwright
