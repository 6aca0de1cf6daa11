#include "shell/sounds.h"

#include "shell/settings.h"

#include <QCoreApplication>
#include <QProcess>
#include <QStandardPaths>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

QString playerPath() {
    const QString folder = QCoreApplication::applicationDirPath();
    return QStandardPaths::findExecutable(u"linkleap-sound"_s, {folder, folder + u"/../lib/linkleap"_s});
}

} // namespace

Sounds::Sounds(QObject* parent) : QObject(parent) {}

Sounds::~Sounds() {
    if (player_ != nullptr) {
        player_->kill();
        player_->waitForFinished();
    }
}

bool Sounds::isBuiltIn() {
    return !playerPath().isEmpty();
}

void Sounds::play(Sound sound, int pitchStep) {
    if (!settings::sound.get()) {
        return;
    }
    if (player_ == nullptr) {
        player_ = new QProcess(this);
        player_->setProgram(playerPath());
        player_->setStandardOutputFile(QProcess::nullDevice());
        player_->setStandardErrorFile(QProcess::nullDevice());
    }
    if (player_->state() == QProcess::NotRunning && !player_->program().isEmpty() &&
        nextStart_.hasExpired()) {
        nextStart_.setRemainingTime(std::chrono::seconds(30));
        player_->start();
    }
    if (player_->state() != QProcess::NotRunning) {
        player_->write(QByteArray::number(static_cast<int>(sound)) + ' ' + QByteArray::number(pitchStep) +
                       '\n');
    }
}

} // namespace linkleap
