
local -a lines choices
lines=(${(f)"$(_laststone_next "${(@)words[2,CURRENT-1]}")"})
choices=(${lines:#:*})
[[ $PREFIX == -* ]] || choices=(${choices:#-*})
local result=1
_describe laststone choices && result=0
(( ${lines[(Ie):files]} )) && _files && result=0
(( ${lines[(Ie):games]} )) && _files -g '*.game' && result=0
return result
