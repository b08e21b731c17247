#include "editor/import/import_choices.hpp"

#include "editor/document/qt_text.hpp"

#include <QCryptographicHash>
#include <QSettings>

namespace leapwright {
namespace {

QString settingsKeyOfImport(const std::filesystem::path& file) {
    std::error_code error;
    const QByteArray path = toQt(std::filesystem::weakly_canonical(file, error)).toUtf8();
    return "imports/" + QCryptographicHash::hash(path, QCryptographicHash::Sha1).toHex();
}

} // namespace

ImportChoices rememberedChoices(const std::filesystem::path& file) {
    const QVariantMap stored = QSettings().value(settingsKeyOfImport(file)).toMap();
    ImportChoices choices{stored["level"].toString().toStdString()};
    const QVariantMap chosen = stored["roles"].toMap();
    for (auto role = chosen.begin(); role != chosen.end(); ++role) {
        choices.roles[role.key().toStdString()] = role.value().toString().toStdString();
    }
    return choices;
}

void rememberChoices(const std::filesystem::path& file, const ImportChoices& choices) {
    if (choices == ImportChoices()) {
        QSettings().remove(settingsKeyOfImport(file));
        return;
    }
    QVariantMap chosen;
    for (const auto& [key, role] : choices.roles) {
        chosen[toQt(key)] = toQt(role);
    }
    QSettings().setValue(settingsKeyOfImport(file), QVariantMap{{"level", toQt(choices.levelName)}, {"roles", chosen}});
}

Result<ImportedMap> importWith(const std::filesystem::path& file, const ImportChoices& choices) {
    auto imported = importMap(file, {choices.levelName, choices.roles});
    if (imported || choices == ImportChoices()) {
        return imported;
    }
    imported = importMap(file, {choices.levelName});
    if (!imported) {
        return imported;
    }
    RoleChoices useful;
    for (const Subject& subject : imported->subjects) {
        const auto chosen = choices.roles.find(subject.key());
        const auto role = chosen == choices.roles.end() ? std::nullopt : findMapRole(chosen->second);
        if (role && subject.canBe(*role)) {
            useful.insert(*chosen);
        }
    }
    return useful.empty() ? imported : importMap(file, {choices.levelName, useful});
}

} // namespace leapwright
