pupil-views = Atividade
pupil-bad-link = Não foi possível abrir este link
pupil-puzzles =
    { $puzzles ->
        [one] { $puzzles } desafio
        [many] { $puzzles } de desafios
       *[other] { $puzzles } desafios
    }
pupil-name = Nome
pupil-name-about = Seu nome ou seu número. Ele só sai deste aparelho quando você entregar.
pupil-begin = Começar
pupil-earlier = Quem já começou neste aparelho
pupil-resume = Continuar como { $name }
pupil-leave = Sair
pupil-hand-in = Entregar
pupil-place = Desafio { $number } de { $puzzles }
pupil-previous = Desafio anterior
pupil-next = Próximo desafio

pupil-results = Meus resultados
pupil-results-of = Resultados de { $name }
pupil-column =
    { $column ->
       *[puzzle] Desafio
        [discs] Discos
        [tries] Tentativas
        [best] Meu recorde
    }
pupil-puzzle = Desafio { $number }
pupil-unsolved = ainda não
pupil-finish = Escolha uma linha para voltar a ela. Quando terminar, aperte “Entregar”.
pupil-predict-title = O que você acha?
pupil-predict-about = Procure um padrão nos seus recordes.
pupil-predict-question =
    { $discs ->
        [one] Mínimo de movimentos para { $discs } disco
        [many] Mínimo de movimentos para { $discs } de discos
       *[other] Mínimo de movimentos para { $discs } discos
    }
pupil-predict = Conferir respostas
pupil-predicted =
    { $right ->
        [true]
            { $discs ->
                [one] Você respondeu { $answer } para uma torre de { $discs } disco e acertou!
                [many] Você respondeu { $answer } para uma torre de { $discs } de discos e acertou!
               *[other] Você respondeu { $answer } para uma torre de { $discs } discos e acertou!
            }
       *[false]
            { $discs ->
                [one] Você respondeu { $answer } para uma torre de { $discs } disco. O mínimo é { $fewest }.
                [many] Você respondeu { $answer } para uma torre de { $discs } de discos. O mínimo é { $fewest }.
               *[other] Você respondeu { $answer } para uma torre de { $discs } discos. O mínimo é { $fewest }.
            }
    }
pupil-pattern = Com um disco a mais, o total dobra e ainda aumenta um: você move a torre menor, move o disco novo e move a torre menor outra vez.

hand-in-about = Esta linha contém seu nome e seu trabalho. Você pode continuar e entregar de novo.
hand-in-line = Ver como texto
hand-in-copy = Copiar
hand-in-copied = Entrega copiada. Cole em uma mensagem para seu professor ou professora.
hand-in-share = Compartilhar
hand-in-save = Salvar em arquivo
hand-in-next-pupil = Próximo aluno
pupil-exercises =
    { $exercises ->
        [one] { $exercises } exercício
        [many] { $exercises } de exercícios
       *[other] { $exercises } exercícios
    }
pupil-place-exercise = Exercício { $number } de { $exercises }
pupil-previous-exercise = Exercício anterior
pupil-skip = Seguir
pupil-fewer = Dá para fazer com menos.
pupil-try-again = Tentar com menos
pupil-can-be-fewer = dá para baixar
pupil-passes = Resultado
pupil-passed = aprovado
pupil-predict-once = Você só pode responder uma vez.
pupil-rule = Minha regra, com minhas palavras
pupil-predict-keep = Salvar minhas respostas
pupil-solve-first = Salvas. Você vai ver se estão certas quando resolver todos os desafios.
pupil-teacher-reveals = Salvas. Seu professor ou professora vai mostrar as respostas. Agora aperte “Entregar”.
hand-in-show = Mostre isto para a câmera do professor ou da professora.
hand-in-too-long = Seu trabalho é longo demais para a câmera. Copie ou salve e envie para seu professor ou professora.
hand-in-code = QR code do seu trabalho
lms-trouble =
    { $trouble ->
       *[absent] A plataforma não foi encontrada, então sua nota não vai chegar lá. Aperte “Entregar” quando terminar.
        [refused] A plataforma não aceitou sua nota. Aperte “Entregar” antes de sair.
    }
lms-score = Sua nota, { $score } de 100, já foi lançada. Escolha uma linha para voltar a ela.
