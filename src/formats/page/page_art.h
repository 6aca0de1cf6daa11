#pragma once

#include "formats/art/look_choice.h"

#include <QJsonArray>
#include <QJsonObject>

namespace linkleap {

/// A text file of the program's resources, with Unix line ends.
QString resourceText(const QString& path);

/// Gathers the looks, drawings, photos and backgrounds that a page's boards use, each once.
class PageArt {
public:
    /// `source` is the board or pack file that the page carries. The page reads its photos out of that.
    explicit PageArt(QString source) : source_(std::move(source)) {}

    /// For each of the board's labels, its place among the page's looks.
    QJsonArray looksOf(const Board& board);
    /// The place of the background for a chapter, counted from 0.
    int sceneryOf(int chapter);

    QJsonObject toJson() const;

private:
    QJsonObject describe(const FaceLook& look);
    int placeOfPhoto(const Picture& photo);

    QString source_;
    qsizetype lastPhotoStart_ = 0;
    QJsonArray looks_;
    QJsonArray drawings_;
    QJsonArray photos_;
    QJsonArray sceneries_;
    // Places in those arrays.
    std::map<QByteArray, int> lookPlaces_;
    std::map<int, int> drawingPlaces_;
    std::map<std::string, int> photoPlaces_;
};

} // namespace linkleap
