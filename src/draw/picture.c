#include "draw/picture.h"

bool picture_draw(Game *game, Position position, PictureRequest request, Pool *pool,
                  Picture *picture) {
    *picture = (Picture){.title = game_position_text(game, position, pool)};
    if (request.forms & PICTURE_TEXT) picture->text = FORMAT(pool, "{0}\n", picture->title);
    return job_ok(game->job);
}

bool picture_add(Game *game, Position position, PictureRequest request, Value *document) {
    Picture picture;
    if (!document) return true;
    if (!picture_draw(game, position, request, document->pool, &picture)) return false;
    Value *block = document_block(document, "picture", picture.text);
    value_text(block, "title", picture.title);
    if (picture.svg) value_text(block, "svg", picture.svg);
    if (picture.tikz) value_text(block, "tikz", picture.tikz);
    if (picture.stages) value_number(block, "stages", picture.stages);
    return job_ok(game->job);
}
